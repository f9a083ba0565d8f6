//! What can be pressed on the bench, what each press means, and what a screen reader hears.

use super::booths::{answer_word, deal_name, round_words, rounds, sheet};
use super::geometry::Lanes;
use super::layout::BenchLayout;
use super::scene::{BenchScene, Carry, Cover, Gesture, ScopeView, Spot};
use crate::gui::model::{Spoken, Surroundings, Target, TargetKind, Touch};
use crate::gui::prelude::*;
use crate::lab::{Deal, Tile};

/// A dragged guess moves in twentieths, so that never, half and always are easy to hit.
const GUESS_STEPS: f64 = 20.0;

pub fn targets<'a>(bench: &'a BenchScene, layout: BenchLayout, text: &Text) -> Vec<Target<'a>> {
    let target = |(spot, rect): (Spot, Rect)| {
        let (kind, is_enabled) = match spot {
            Spot::Rail => (TargetKind::Area, true),
            Spot::Tile(_) | Spot::Tray(_) => (TargetKind::Handle, true),
            Spot::Guess(question) => {
                let guess = bench.guesses[question];
                let value = guess.chance.unwrap_or(0.0);
                (TargetKind::Slider(value), guess.answer.is_none())
            }
            Spot::Key(key) => (TargetKind::Button, bench.keys[key].action.is_some()),
            _ => (TargetKind::Slot, true),
        };
        let answer = move |touch| {
            let gesture = match spot {
                Spot::Guess(question) => guess(bench, question, rect, touch),
                Spot::Rail => move_cursor(bench, &layout, touch),
                _ => carry(bench, &layout, (spot, rect), touch),
            };
            gesture.map(Into::into)
        };
        Target {
            id: egui::Id::new(spot),
            rect,
            name: name(bench, spot, text),
            kind,
            is_enabled,
            has_focus: bench.pointer.focus == Some(spot),
            answer: Box::new(answer),
        }
    };
    bench.spots(&layout).into_iter().map(target).collect()
}

fn move_cursor(bench: &BenchScene, layout: &BenchLayout, touch: Touch) -> Option<Gesture> {
    match touch {
        Touch::Tap(_) | Touch::Drop(_) | Touch::Cancel => Some(Gesture::LetGo),
        Touch::Hold(at) | Touch::Drag(at) => {
            let cursor = Lanes::new(bench, layout)?.cursor_at(at.x);
            Some(Gesture::HoldCursor(cursor))
        }
        Touch::Nudge(_) => None,
    }
}

fn carry(
    bench: &BenchScene,
    layout: &BenchLayout,
    (from, rect): (Spot, Rect),
    touch: Touch,
) -> Option<Gesture> {
    let carry = |at| Carry {
        from,
        at,
        over: bench.landing(layout, at),
    };
    match touch {
        Touch::Tap(_) => Some(Gesture::Tap(from)),
        // A drag that ends where it began counts as a tap.
        Touch::Drop(at) if rect.contains(at) => Some(Gesture::Tap(from)),
        Touch::Drop(at) => Some(Gesture::Drop(carry(at))),
        Touch::Cancel => Some(Gesture::LetGo),
        Touch::Drag(at) => {
            let carry = carry(at);
            (bench.pointer.carried != Some(carry)).then_some(Gesture::Carry(carry))
        }
        Touch::Hold(_) | Touch::Nudge(_) => None,
    }
}

fn guess(bench: &BenchScene, question: usize, gauge: Rect, touch: Touch) -> Option<Gesture> {
    let (now, scale) = (bench.guesses[question].chance, BenchScene::scale_of(gauge));
    let wanted = match touch {
        Touch::Tap(Some(at)) | Touch::Hold(at) | Touch::Drag(at) | Touch::Drop(at) => {
            f64::from(span(at.x, scale.min, scale.max))
        }
        Touch::Nudge(steps) => now.unwrap_or(0.0) + steps / 10.0,
        Touch::Tap(None) | Touch::Cancel => return None,
    };
    let wanted = (wanted.clamp(0.0, 1.0) * GUESS_STEPS).round() / GUESS_STEPS;
    (now != Some(wanted)).then_some(Gesture::Guess(question, wanted))
}

fn name(bench: &BenchScene, spot: Spot, text: &Text) -> String {
    let track = bench.bench.track();
    match spot {
        Spot::Guess(question) => {
            let guess = bench.guesses[question];
            let said = |key, chance: Option<f64>| {
                chance.map(|chance| say!(text, key, chance = text.percent(chance)))
            };
            let parts = [
                Some(text.question(guess.question, bench.lamps())),
                said("lab-guess", guess.chance),
                said("lab-answer", guess.answer),
            ];
            text.list(parts.into_iter().flatten())
        }
        Spot::Rail => say!(text, "lab-spoken-track", count = track.tiles().len()),
        Spot::More(false) => text.get("lab-step-back"),
        Spot::More(true) => text.get("lab-step-on"),
        Spot::Tile(index) => {
            let tile = track.tiles()[index];
            let written = match tile {
                Tile::Sealed(_) => {
                    (bench.secret_label()).unwrap_or_else(|| text.get("lab-unknown"))
                }
                _ => tile.to_string(),
            };
            say!(
                text,
                "lab-spoken-tile",
                column = index + 1,
                name = text.tile_name(tile.kind()),
                written = written
            )
        }
        Spot::Remove(_) => text.get("lab-remove"),
        Spot::Place(index, lamp) => say!(text, "lab-place", column = index + 1, number = lamp.0),
        Spot::Bar(pattern) => say!(text, "lab-spoken-mark", pattern = track.label(pattern)),
        Spot::Tray(kind) => text.named(&text.tile_name(kind), &text.tile_rule(kind)),
        Spot::Choice(choice) => bench.choices[choice].clone(),
        Spot::Switch(friend, has_star) => {
            let says_lit = matches!(&bench.view, ScopeView::Sheet(it) if it.sheet().says_lit(friend, has_star));
            let (row, answer) = (
                text.get(sheet::row_key(has_star)),
                answer_word(says_lit, text),
            );
            let name = say!(text, "lab-friend", number = friend.0);
            text.named(&name, &format!("{row} {answer}"))
        }
        Spot::Deal(deal) => deal_words(bench, deal, text),
        Spot::Key(key) => bench.keys[key].label.clone(),
    }
}

/// What changes on the bench, said as it comes to rest.
pub fn spoken(bench: &BenchScene, layout: &BenchLayout, around: &Surroundings) -> Vec<Spoken> {
    let text = around.text;
    let mut lines = Vec::new();
    let mut say = |id, rect, words| lines.push(Spoken { id, rect, words });
    say("heading", layout.caption, bench.heading.clone());
    // The cabinet has counterparts of its own, for the caption too.
    if !layout.has_cabinet {
        say("title", layout.caption, around.caption.title.clone());
        say("body", layout.caption, around.caption.body.clone());
    }
    if let Some(well) = layout.lamps.filter(|_| bench.has_game()) {
        let rows = around.cabinet.lit.rows().iter().enumerate();
        let rows = rows.map(|(row, &lamps)| say!(text, "spoken-row", row = row + 1, lamps = lamps));
        say("board", well, Vec::from_iter(rows).join(" "));
    }
    if let Some(remark) = &bench.remark {
        say("remark", layout.scope, remark.words().to_owned());
    }
    if let Some(words) = scope_words(bench, text).filter(|_| !bench.bench.is_moving()) {
        say("bars", layout.scope, words);
    }
    lines
}

fn deal_words(bench: &BenchScene, deal: Deal, text: &Text) -> String {
    let chance = text.percent(deal.chance_of_winning(bench.bench.exact()));
    let wins = say!(text, "lab-deal-chance", chance = chance);
    text.named(&deal_name(deal, text), &wins)
}

/// What the scope shows, where the caption and the targets do not say it.
fn scope_words(bench: &BenchScene, text: &Text) -> Option<String> {
    let bars = || text.bars_words(&bench.bench);
    let lines = match (&bench.view, bench.cover_words(text)) {
        (ScopeView::World(..) | ScopeView::FirstMove(_), _) => return None,
        (_, Some(words)) if bench.cover == Some(Cover::Rest) => vec![bars(), words],
        (_, Some(words)) => vec![words],
        (ScopeView::Bars, None) => vec![bars()],
        (ScopeView::AllSheets, None) => sheet::census(text),
        (&ScopeView::Deal(deal), None) => vec![bars(), deal_words(bench, deal, text)],
        (ScopeView::Sheet(booths), None) => {
            let round = |deal| round_words(deal, booths.sheet().answers(deal), text);
            let mut lines = vec![text.get("lab-booths-rules")];
            lines.extend(Deal::ALL.map(round));
            lines
        }
        (ScopeView::Rounds(booths), None) => {
            let round = booths.round().filter(|_| !booths.is_moving())?;
            let line = |team: rounds::Team| {
                let played = round_words(round.deal, team.answers?, text);
                let score = rounds::score_words(team.won, booths.score().rounds, text)?;
                Some(format!("{}\n{played}\n{score}", team.name))
            };
            let teams = rounds::teams(booths, bench.bench.exact(), text);
            teams.into_iter().filter_map(line).collect()
        }
    };
    Some(lines.join("\n"))
}
