//! The dock of the tour: the teacher's controls, or the little that others get.

use super::chapters::{CHAPTERS, Subject};
use super::commands::TourCommand;
use super::pages::TourPage;
use super::state::{Audience, SPEEDS, Tour};
use crate::gui::model::{Action, Control, Icon, MOST_DIGITS, Row, Widget};
use crate::gui::modes::home::HomePage;
use crate::gui::prelude::*;
use crate::gui::show::{Stride, ViewKind};
use crate::player::{Recipe, Stage};

/// The noise dial's end. Its travel is squared, to spread out the low values that real devices have.
const MOST_NOISE: f64 = 0.1;

pub fn rows(tour: &Tour, text: &Text, portrait: bool) -> Vec<Row> {
    let dock = Dock { tour, text };
    match tour.audience {
        Audience::Class | Audience::Player => dock.all_controls(portrait),
        Audience::Visitor => vec![Row::of([
            text.button("dock-next", TourCommand::Next),
            text.button("lectern-leave", TourCommand::Leave).primary(),
        ])],
        Audience::Crowd | Audience::Recording => {
            vec![Row::of([Control::readout(dock.subject_line())])]
        }
    }
}

struct Dock<'a> {
    tour: &'a Tour,
    text: &'a Text,
}

impl Dock<'_> {
    fn subject_line(&self) -> String {
        match self.tour.subject {
            Subject::Chapter(number) => say!(
                self.text,
                "chapter-line",
                number = number,
                count = CHAPTERS,
                name = self.text.get(&format!("chapter-{number}"))
            ),
            Subject::Board => self.text.get("lectern-own-board"),
            Subject::Turn => self.text.get("lectern-last-turn"),
        }
    }

    /// A game's own seeds are too long to read on a button, or to type.
    fn seed_label(&self) -> String {
        match self.tour.seed().to_string() {
            seed if seed.len() > MOST_DIGITS => self.text.get("seed-title"),
            seed => say!(self.text, "lectern-seed", seed = seed),
        }
    }

    fn all_controls(&self, portrait: bool) -> Vec<Row> {
        let (transport, places, views, experiments) = (
            self.transport(),
            self.places(),
            self.views(),
            self.experiments(),
        );
        if portrait {
            let (measuring, changing) = experiments.split_at(4);
            vec![
                Row::of([views, measuring.to_vec()].concat()),
                Row::of(changing.to_vec()),
                Row::of(transport),
                Row::of(places),
            ]
        } else {
            vec![
                Row::of([transport, places].concat()),
                Row::of([views, experiments].concat()),
            ]
        }
    }

    fn transport(&self) -> Vec<Control> {
        let tour = self.tour;
        let (play, icon) = if tour.playing {
            ("lectern-pause", Icon::Pause)
        } else {
            ("lectern-play", Icon::Play)
        };
        let (value, marks) = tour.script().map_or((0.0, Vec::new()), |script| {
            let share = |time: f64| (time / script.seconds()) as f32;
            (
                share(script.time()),
                script
                    .cues()
                    .skip(1)
                    .map(|(start, _)| share(start))
                    .collect(),
            )
        });
        let scrub = Widget::Slider {
            value,
            steps: 40,
            marks,
            set: |share| Action::from(TourCommand::Scrub(share)),
        };
        let speed = self
            .text
            .decimal(SPEEDS[tour.speed], usize::from(SPEEDS[tour.speed] < 1.0));
        vec![
            self.text
                .button(
                    "lectern-stage-back",
                    TourCommand::Step(Stride::Stage, false),
                )
                .icon(Icon::StageBack),
            self.text
                .button("lectern-gate-back", TourCommand::Step(Stride::Gate, false))
                .icon(Icon::GateBack),
            self.text
                .button(play, TourCommand::PlayOrPause)
                .icon(icon)
                .primary()
                .wide(1.3),
            self.text
                .button("lectern-gate-on", TourCommand::Step(Stride::Gate, true))
                .icon(Icon::GateOn),
            self.text
                .button("lectern-stage-on", TourCommand::Step(Stride::Stage, true))
                .icon(Icon::StageOn),
            Control::new(self.subject_line(), scrub).wide(7.5),
            Control::button(format!("{speed}×"), Action::from(TourCommand::NextSpeed)),
        ]
    }

    fn places(&self) -> Vec<Control> {
        let last = match self.tour.returns_to_game() {
            true => self
                .text
                .button("lectern-leave", TourCommand::Leave)
                .primary(),
            false => self.text.button("dock-menu", Action::open(HomePage::Main)),
        };
        vec![
            self.text
                .button("lectern-chapters", Action::open(TourPage::Chapters))
                .wide(2.0),
            Control::button(self.seed_label(), Action::open(TourPage::Seed)).wide(2.2),
            self.text
                .button("lectern-export", Action::Export)
                .enabled(self.tour.run().is_some())
                .wide(1.8),
            last.wide(2.2),
        ]
    }

    fn views(&self) -> Vec<Control> {
        let (view, quantum) = (self.tour.view, self.tour.run().is_some());
        let kinds = [
            ("view-story", ViewKind::Story),
            ("view-bars", ViewKind::Bars),
            ("view-discs", ViewKind::Discs),
            ("view-formula", ViewKind::Formula),
        ];
        let choices = kinds
            .map(|(key, kind)| (key, view.kind == kind, TourCommand::Show(kind)))
            .into_iter()
            .chain([("view-gates", view.by_gate, TourCommand::ToggleGates)]);
        choices
            .map(|(key, lit, command)| {
                Control::choice(self.text.get(key), lit, Action::from(command))
                    .enabled(quantum)
                    .wide(1.2)
            })
            .collect()
    }

    fn experiments(&self) -> Vec<Control> {
        let (text, run) = (self.text, self.tour.run());
        let shots = |shots: usize| {
            Control::button(
                format!("+{}", text.count(shots as u64)),
                Action::from(TourCommand::MoreShots(shots)),
            )
            .enabled(run.is_some())
        };
        let stage = |key, skipped: bool, command| {
            Control::choice(text.get(key), !skipped, Action::from(command))
                .enabled(run.is_some_and(|run| run.has(Stage::Spread)))
                .wide(1.3)
        };
        let settings = run.map(|run| run.turn.settings());
        let recipe = settings.map(|settings| settings.recipe).unwrap_or_default();
        let dial = if run.is_some_and(|run| run.is_unaided()) {
            rounds_slider(text, recipe.rounds, |share| {
                Action::from(TourCommand::Rounds(rounds_at(share)))
            })
        } else {
            let noise = settings.map_or(0.0, |settings| settings.noise);
            let set = |share: f32| {
                Action::from(TourCommand::Noise(
                    (f64::from(share).powi(2) * MOST_NOISE * 1e4).round() / 1e4,
                ))
            };
            let value = (noise / MOST_NOISE).sqrt().min(1.0) as f32;
            Control::new(
                say!(
                    text,
                    "lectern-noise",
                    noise = text.decimal(noise * 100.0, 2)
                ),
                Widget::Slider {
                    value,
                    steps: 20,
                    marks: Vec::new(),
                    set,
                },
            )
        };
        vec![
            self.text
                .button("lectern-measure", TourCommand::MeasureNow)
                .enabled(run.is_some())
                .wide(1.6),
            shots(1).wide(0.85),
            shots(10).wide(0.85),
            shots(1000).wide(1.1),
            stage("stage-mark", recipe.skip_mark, TourCommand::ToggleMark),
            stage(
                "stage-amplify",
                recipe.skip_amplify,
                TourCommand::ToggleAmplify,
            ),
            Control::button(
                text.circuit_name(self.tour.circuit()),
                Action::from(TourCommand::NextCircuit),
            )
            .wide(1.5),
            dial.wide(3.0),
        ]
    }
}

pub fn rounds_at(share: f32) -> u8 {
    (share * f32::from(Recipe::MAX_ROUNDS)).round() as u8
}

pub fn rounds_slider(text: &Text, rounds: u8, set: fn(f32) -> Action) -> Control {
    let value = f32::from(rounds) / f32::from(Recipe::MAX_ROUNDS);
    Control::new(
        say!(text, "lectern-rounds", rounds = rounds),
        Widget::Slider {
            value,
            steps: Recipe::MAX_ROUNDS.into(),
            marks: Vec::new(),
            set,
        },
    )
}
