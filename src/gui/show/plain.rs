//! The machine's turn in plain view: several moves are possible at once, a look leaves one, and
//! many looks pile up. It shows chances and counts only, and those include any noise.

use std::sync::Arc;

use super::cue::shots_in;
use super::picture::ARRIVED;
use super::{
    Act, Binning, Caption, Chart, Cue, Depth, Halo, Histogram, Picture, PlainStep, Run, Steps,
    Strip,
};
use crate::gui::ease::{ease, span};
use crate::player::{Outcome, Stage};
use crate::text::{Text, say};

/// A new word stays up this much longer than it takes to read, unless someone presses on.
const PAUSE_SECONDS: f64 = 2.0;
/// Later looks come too fast to light a ring each without flashing.
const RINGED_LOOKS: usize = 4;

/// What a turn introduces. A step with a new word is slow, and the others take a second each.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum NewWords {
    All,
    Noise,
    None,
}

pub fn plain_turn(run: &Arc<Run>, new_words: NewWords, text: &Text) -> Vec<Cue> {
    let before_noise = run.is_noisy() && new_words != NewWords::None;
    let mut steps = vec![PlainStep::Possible { before_noise }];
    steps.extend(before_noise.then_some(PlainStep::Noise));
    // With one certain outcome, a look has nothing to take away.
    steps.extend(run.has(Stage::Spread).then_some(PlainStep::Look));
    steps.extend([PlainStep::Pile, PlainStep::Deliver]);
    let cue = |step| {
        let depth = match new_words == NewWords::All || step == PlainStep::Noise {
            true => Depth::Full,
            false => Depth::Brief,
        };
        let reading = caption(run, step, depth, true, text).reading_seconds();
        let (lead, motion, rest) = match (depth, step) {
            (Depth::Brief, PlainStep::Possible { .. }) => (0.0, 0.4, 0.7),
            (Depth::Brief, PlainStep::Look) => (0.0, 0.4, 0.6),
            (Depth::Brief, PlainStep::Pile) => (0.0, 1.0, 0.0),
            (Depth::Brief, _) => (0.35, 0.5, 0.02),
            (_, PlainStep::Look) => (1.0, 1.2, reading + PAUSE_SECONDS),
            (_, PlainStep::Pile) => (0.5, 5.5, (reading + PAUSE_SECONDS - 6.0).max(1.0)),
            // The caption is read first, because the turn is over when the bar lands.
            (_, PlainStep::Deliver) => ((reading - 1.2).max(0.5), 1.2, 0.02),
            _ => (0.2, 1.0, reading + PAUSE_SECONDS - 1.2),
        };
        Cue {
            act: Act::Plain(run.clone(), step),
            depth,
            lead,
            motion,
            rest,
        }
    };
    steps.into_iter().map(cue).collect()
}

fn is_ringed(run: &Run, outcome: Outcome) -> bool {
    run.targets().iter().any(|&(target, _)| target == outcome)
}

/// The index of the shot that is shown alone. The turn that explains a look waits for one that
/// finds a ring, since with noise most do not, and it says how many came before.
fn shown_look(run: &Run, depth: Depth) -> usize {
    let first_ringed = run.shots().iter().position(|&shot| is_ringed(run, shot));
    first_ringed.filter(|_| depth == Depth::Full).unwrap_or(0)
}

fn caption(run: &Run, step: PlainStep, depth: Depth, has_arrived: bool, text: &Text) -> Caption {
    let words = |outcome: Option<Outcome>| {
        let played = run.plan().decode(outcome?)?;
        Some(text.move_words(run.position().game(), played))
    };
    let missed = shown_look(run, depth);
    let (seen, played) = (words(run.shots().get(missed).copied()), words(run.played()));
    let is_tie = run.leaders().len() > 1;
    let (title, body) = match step {
        PlainStep::Possible { .. } if !run.has(Stage::Spread) => ("plain-one-title", "brief"),
        PlainStep::Possible { .. } => ("plain-possible-title", "plain-possible-body"),
        PlainStep::Noise => ("plain-noise-title", "plain-noise-body"),
        PlainStep::Look if !has_arrived => ("plain-looking-title", "plain-looking-body"),
        PlainStep::Look if seen.is_none() => ("plain-look-none-title", "plain-look-no-move"),
        PlainStep::Look if missed > 0 => ("plain-look-title", "plain-look-later"),
        PlainStep::Look => ("plain-look-title", "plain-look-body"),
        PlainStep::Pile if run.is_noisy() => ("plain-pile-title", "plain-pile-noisy"),
        PlainStep::Pile => ("plain-pile-title", "plain-pile-body"),
        PlainStep::Deliver if played.is_none() => ("resign-title", "resign-body"),
        PlainStep::Deliver if is_tie => ("deliver-title", "plain-deliver-tie"),
        PlainStep::Deliver => ("deliver-title", "plain-deliver-body"),
    };
    // A quick turn leaves time to read one sentence, so that one stays throughout.
    let body = match depth {
        Depth::Brief if matches!(body, "resign-body" | "plain-deliver-tie") => body,
        Depth::Brief if run.is_fruitless() => "brief-fruitless",
        Depth::Brief if run.is_noisy() => "plain-brief-noisy",
        Depth::Brief => "brief",
        _ => body,
    };
    let words = match step {
        PlainStep::Look => seen,
        _ => played,
    };
    let line = |key| {
        say!(
            text,
            key,
            words = words.as_deref().unwrap_or_default(),
            shots = run.shots().len(),
            count = run.played().map_or(0, |played| run.count(played)),
            missed = missed,
            tied = run.leaders().len()
        )
    };
    let (title, mut body) = (line(title), line(body));
    let is_misled = run.is_noisy() && run.played().is_some_and(|it| !is_ringed(run, it));
    if step == PlainStep::Deliver && depth == Depth::Full && is_misled {
        body = format!("{body} {}", text.get("plain-deliver-unringed"));
    }
    Caption { title, body }
}

pub fn picture(
    run: &Arc<Run>,
    step: PlainStep,
    depth: Depth,
    progress: f64,
    text: &Text,
) -> Picture {
    let eased = f64::from(ease(progress as f32));
    let has_arrived = eased >= ARRIVED;
    let look = shown_look(run, depth);
    let histogram = histogram(run, step, look, progress, eased);
    let (presence, chosen) = match step {
        PlainStep::Possible { .. } => (eased as f32, None),
        PlainStep::Noise => (1.0, None),
        PlainStep::Look => (1.0 - eased as f32, run.shots().get(look).copied()),
        PlainStep::Pile => (span(progress as f32, 0.0, 0.08), None),
        PlainStep::Deliver => (0.0, run.played()),
    };
    let is_before_noise = step == PlainStep::Possible { before_noise: true }
        || (step == PlainStep::Noise && !has_arrived);
    let possible = run.targets().iter().map(|&(target, played)| Halo {
        played,
        chance: Some(match is_before_noise {
            true => run.noiseless(target),
            false => run.predicted(target),
        }),
        presence,
        certain: false,
    });
    let ring = |outcome: Option<Outcome>, presence| {
        Some(Halo::certain(run.plan().decode(outcome?)?, presence))
    };
    let looks = histogram.columns.iter().map(|bar| bar.count as usize).sum();
    let is_slow = depth == Depth::Full && (2..=RINGED_LOOKS).contains(&looks);
    let halos = possible
        .chain(ring(chosen, 1.0 - presence))
        .chain(ring(histogram.latest.filter(|_| is_slow), 1.0));
    let names = ["plain-step-possible", "plain-step-look", "plain-step-pile"];
    let steps = Steps {
        heading: text.get("plain-steps"),
        names: names.map(|key| text.get(key)).into(),
        at: match step {
            PlainStep::Possible { .. } | PlainStep::Noise => 0,
            PlainStep::Look => 1,
            PlainStep::Pile | PlainStep::Deliver => 2,
        },
    };
    let has_landed = step == PlainStep::Deliver && progress >= 1.0;
    Picture {
        halos: halos.filter(|halo| halo.presence > 0.0).collect(),
        caption: caption(run, step, depth, has_arrived, text),
        chart: Chart::Histogram(histogram),
        strip: Strip::Steps(steps),
        made: (run.turn.played().filter(|_| has_landed)).map(|(_, played)| played),
    }
}

fn histogram(run: &Arc<Run>, step: PlainStep, look: usize, progress: f64, eased: f64) -> Histogram {
    // The scale stays at certainty, so that half a chance is half a bar and a look fills one.
    let chances = |measured, collapsed| Histogram {
        top: 1.0,
        ..Histogram::chances(run, measured, collapsed, Binning::Plain)
    };
    let seen = run.shots().get(look).copied();
    match step {
        PlainStep::Possible { before_noise } => {
            let mut shown = chances(None, 0.0);
            if before_noise {
                shown = shown.with_noise_arriving(0.0, false);
                shown.columns.retain(|bar| bar.predicted > 0.0);
            }
            shown.columns.iter_mut().for_each(|bar| bar.share *= eased);
            shown
        }
        PlainStep::Noise => chances(None, 0.0).with_noise_arriving(eased, eased >= ARRIVED),
        PlainStep::Look => Histogram {
            measured: seen.filter(|_| eased >= ARRIVED),
            ..chances(seen, eased)
        },
        PlainStep::Pile => {
            let shots = (look + 1).min(run.shots().len())..run.shots().len();
            Histogram::counts(run, shots_in(&shots, progress), Binning::Plain)
        }
        PlainStep::Deliver => Histogram {
            flight: progress as f32,
            ..Histogram::finished(run)
        },
    }
}

#[cfg(test)]
mod tests {
    use futures_lite::future::block_on;

    use super::*;
    use crate::fair::Table;
    use crate::game::First;
    use crate::gui::show::{Bin, Reading, View};
    use crate::player::{Level, Options, Watch};

    /// The machine's first turn at `table`, after the best move or else one that gives the win away.
    fn first_turn(table: Table, level: Level, slips: bool, shots: Option<u32>) -> Arc<Run> {
        let setup = table.setup(First::Player);
        let start = setup.position().unwrap();
        let moves = start.legal_moves().into_iter();
        let after = Vec::from_iter(moves.map(|played| start.play(played).unwrap()));
        let fitting = after
            .iter()
            .find(|after| after.is_safe() != slips && !after.is_over());
        let position = fitting.unwrap_or(&start);
        let brain = Options {
            level: Some(level),
            shots: shots.or(setup.brain.shots),
            ..setup.brain
        };
        let (settings, seed) = (brain.resolve(position).unwrap(), table.number().into());
        block_on(Run::new(position, settings, seed, &Watch::default())).unwrap()
    }

    /// The last chances on screen before anything is measured.
    fn promise(run: &Arc<Run>, new_words: NewWords) -> (Histogram, Vec<Halo>) {
        let text = Text::new(Some("en"), None);
        let cues = plain_turn(run, new_words, &text);
        let pictures = cues
            .iter()
            .map(|cue| Picture::of(cue, 1.0, View::default(), &text));
        let promises = pictures.map_while(|picture| match picture.chart {
            Chart::Histogram(shown) if shown.reading == (Reading::Chances { collapsed: 0.0 }) => {
                Some((shown, picture.halos))
            }
            _ => None,
        });
        promises.last().unwrap()
    }

    #[test]
    fn no_run_lands_where_the_screen_has_just_shown_no_chance() {
        for (table, level) in Table::all().flat_map(|table| Level::ALL.map(|it| (table, it))) {
            let run = first_turn(table, level, table.number() % 2 == 0, None);
            for new_words in [NewWords::All, NewWords::None] {
                let (shown, _) = promise(&run, new_words);
                assert!(shown.columns.len() <= 8);
                for &shot in run.shots() {
                    let bar = shown.columns.iter().find(|bar| bar.holds(Some(shot)));
                    assert!(
                        bar.is_some_and(|bar| bar.share > 0.0),
                        "{table:?} {level} {shot:?}"
                    );
                }
            }
        }
    }

    #[test]
    fn the_look_that_is_explained_is_the_first_to_find_a_ring_and_says_so() {
        let (text, mut most_missed) = (Text::new(Some("en"), None), 0);
        for table in Table::all().take(10) {
            let run = first_turn(table, Level::Easy, false, Some(200));
            let look = picture(&run, PlainStep::Look, Depth::Full, 1.0, &text);
            let moves = run.shots().iter().map(|&shot| run.plan().decode(shot));
            let rings = Vec::from_iter(run.targets().iter().map(|&(_, played)| Some(played)));
            let (missed, found) = (moves.enumerate())
                .find(|(_, played)| rings.contains(played))
                .unwrap();
            assert_eq!(Some(look.halos[0].played), found);
            let body = look.caption.body;
            assert_eq!(body.contains("failed tr"), missed > 0, "{body}");
            assert!(missed < 2 || body.contains(&format!("After {missed} failed")));
            most_missed = most_missed.max(missed);
        }
        assert!(most_missed > 1);
    }

    #[test]
    fn the_bars_and_the_rings_promise_what_many_noisy_runs_give() {
        const SHOTS: u32 = 4000;
        for number in [2, 7, 13, 22, 23] {
            let run = first_turn(
                Table::numbered(number).unwrap(),
                Level::Easy,
                false,
                Some(SHOTS),
            );
            let agrees = |chance: f64, outcomes: &[Outcome]| {
                let share: f64 = outcomes.iter().map(|&each| run.observed(each)).sum();
                (share - chance).abs() <= 5.0 * (chance * (1.0 - chance) / f64::from(SHOTS)).sqrt()
            };
            let (shown, halos) = promise(&run, NewWords::Noise);
            let mut bars = shown
                .columns
                .iter()
                .filter(|bar| bar.bin != Bin::OtherMoves);
            assert!(
                bars.all(|bar| agrees(bar.share, &bar.members)),
                "table {number}"
            );
            assert_eq!(halos.len(), run.targets().len());
            for (halo, &(target, _)) in halos.iter().zip(run.targets()) {
                assert!(agrees(halo.chance.unwrap(), &[target]), "table {number}");
                assert!(!agrees(run.noiseless(target), &[target]), "table {number}");
            }
        }
    }
}
