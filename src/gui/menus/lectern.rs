//! The teacher's controls.

use super::model::Icon;
use super::navigate::MOST_DIGITS;
use super::setup::{rounds_at, rounds_slider};
use super::{Control, Page, Row, Widget};
use crate::gui::demo::{Lesson, SPEEDS};
use crate::gui::flow::{Action, Controls};
use crate::gui::prelude::*;
use crate::gui::show::{Stride, ViewKind};
use crate::player::Stage;

/// The noise dial's end. Its travel is squared, to spread out the low values that real devices have.
const MOST_NOISE: f64 = 0.1;

impl Controls<'_> {
    /// A game's own seeds are too long to read on a button, or to type.
    fn seed_label(&self) -> String {
        match self.demo.seed().to_string() {
            seed if seed.len() > MOST_DIGITS => self.text.get("seed-title"),
            seed => say!(self.text, "lectern-seed", seed = seed),
        }
    }

    fn lesson(&self, key: &str, lesson: Lesson) -> Control {
        self.button(key, Action::Lesson(lesson))
    }

    pub(super) fn lectern(&self) -> Vec<Row> {
        let (transport, places, views, experiments) = (
            self.transport(),
            self.places(),
            self.views(),
            self.experiments(),
        );
        if self.layout.portrait {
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
        let demo = &self.demo;
        let (play, icon) = if demo.playing {
            ("lectern-pause", Icon::Pause)
        } else {
            ("lectern-play", Icon::Play)
        };
        let (value, marks) = demo.script().map_or((0.0, Vec::new()), |script| {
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
            set: |share| Action::Lesson(Lesson::Scrub(share)),
        };
        let speed = self
            .text
            .decimal(SPEEDS[demo.speed], usize::from(SPEEDS[demo.speed] < 1.0));
        vec![
            self.lesson("lectern-stage-back", Lesson::Step(Stride::Stage, false))
                .icon(Icon::StageBack),
            self.lesson("lectern-gate-back", Lesson::Step(Stride::Gate, false))
                .icon(Icon::GateBack),
            self.lesson(play, Lesson::PlayOrPause)
                .icon(icon)
                .primary()
                .wide(1.3),
            self.lesson("lectern-gate-on", Lesson::Step(Stride::Gate, true))
                .icon(Icon::GateOn),
            self.lesson("lectern-stage-on", Lesson::Step(Stride::Stage, true))
                .icon(Icon::StageOn),
            Control::new(self.subject_line(), scrub).wide(7.5),
            Control::button(format!("{speed}×"), Action::Lesson(Lesson::NextSpeed)),
        ]
    }

    fn places(&self) -> Vec<Control> {
        let last = match self.demo.returns_to_game() {
            true => self.lesson("lectern-leave", Lesson::Leave).primary(),
            false => self.button("dock-menu", Action::Open(Page::Main)),
        };
        vec![
            self.button("lectern-chapters", Action::Open(Page::Chapters))
                .wide(2.0),
            Control::button(self.seed_label(), Action::Open(Page::Seed)).wide(2.2),
            self.button("lectern-export", Action::Export)
                .enabled(self.exportable().is_some())
                .wide(1.8),
            last.wide(2.2),
        ]
    }

    fn views(&self) -> Vec<Control> {
        let (view, quantum) = (self.demo.view, self.demo.run().is_some());
        let kinds = [
            ("view-story", ViewKind::Story),
            ("view-bars", ViewKind::Bars),
            ("view-discs", ViewKind::Discs),
            ("view-formula", ViewKind::Formula),
        ];
        let choices = kinds
            .map(|(key, kind)| (key, view.kind == kind, Lesson::Show(kind)))
            .into_iter()
            .chain([("view-gates", view.by_gate, Lesson::ToggleGates)]);
        choices
            .map(|(key, lit, lesson)| {
                Control::choice(self.text.get(key), lit, Action::Lesson(lesson))
                    .enabled(quantum)
                    .wide(1.2)
            })
            .collect()
    }

    fn experiments(&self) -> Vec<Control> {
        let (text, run) = (&self.text, self.demo.run());
        let shots = |shots: usize| {
            Control::button(
                format!("+{}", text.count(shots as u64)),
                Action::Lesson(Lesson::MoreShots(shots)),
            )
            .enabled(run.is_some())
        };
        let stage = |key, skipped: bool, lesson| {
            Control::choice(text.get(key), !skipped, Action::Lesson(lesson))
                .enabled(run.is_some_and(|run| run.has(Stage::Spread)))
                .wide(1.3)
        };
        let settings = run.map(|run| run.turn.settings());
        let recipe = settings.map(|settings| settings.recipe).unwrap_or_default();
        let dial = if run.is_some_and(|run| run.is_unaided()) {
            rounds_slider(text, recipe.rounds, |share| {
                Action::Lesson(Lesson::Rounds(rounds_at(share)))
            })
        } else {
            let noise = settings.map_or(0.0, |settings| settings.noise);
            let set = |share: f32| {
                Action::Lesson(Lesson::Noise(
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
            self.lesson("lectern-measure", Lesson::MeasureNow)
                .enabled(run.is_some())
                .wide(1.6),
            shots(1).wide(0.85),
            shots(10).wide(0.85),
            shots(1000).wide(1.1),
            stage("stage-mark", recipe.skip_mark, Lesson::ToggleMark),
            stage("stage-amplify", recipe.skip_amplify, Lesson::ToggleAmplify),
            Control::button(
                text.circuit_name(self.demo.circuit()),
                Action::Lesson(Lesson::NextCircuit),
            )
            .wide(1.5),
            dial.wide(3.0),
        ]
    }
}
