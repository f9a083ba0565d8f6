//! The dock of the tour: play, step and the chapter, with the teacher's other controls in drawers.

use super::chapters::{CHAPTERS, Knob, Subject};
use super::commands::TourCommand;
use super::pages::TourPage;
use super::questions::{CHOICES, Question};
use super::state::{Audience, Drawer, SPEEDS, Tour};
use crate::gui::canvas::Layout;
use crate::gui::model::{Action, Clicker, Control, Icon, MOST_DIGITS, Row, Widget};
use crate::gui::modes::home::HomePage;
use crate::gui::modes::lab::LabCommand;
use crate::gui::prelude::*;
use crate::gui::show::{Beat, Cue, Stride, ViewKind};
use crate::player::{Recipe, Stage};

/// The noise dial's end. Its travel is squared, to spread out the low values that real devices have.
const MOST_NOISE: f64 = 0.1;

pub fn rows(tour: &Tour, text: &Text, layout: &Layout) -> Vec<Row> {
    let dock = Dock { tour, text, layout };
    match tour.audience {
        _ if tour.presenter.is_on => Vec::new(),
        Audience::Class | Audience::Player => dock.rows().into_iter().map(Row::of).collect(),
        Audience::Visitor => vec![Row::of([
            text.button("dock-next", TourCommand::Next),
            text.button("lectern-leave", TourCommand::Leave).primary(),
        ])],
        Audience::Recording => {
            vec![Row::of([Control::readout(dock.subject_line())])]
        }
    }
}

struct Dock<'a> {
    tour: &'a Tour,
    text: &'a Text,
    layout: &'a Layout,
}

impl Dock<'_> {
    fn rows(&self) -> Vec<Vec<Control>> {
        let (tour, text) = (self.tour, self.text);
        let offer = match tour.question() {
            Some(question) => Some(self.choices(question)),
            None => tour.is_at_ending().then(|| self.ending()),
        };
        let fold = |key, drawer| text.button(key, TourCommand::Unfold(drawer)).wide(1.6);
        let Some(drawer) = tour.drawer else {
            let more = fold("lectern-more", Some(Drawer::Measure));
            let row = offer.unwrap_or_else(|| [self.transport(), vec![more]].concat());
            return vec![[row, vec![self.way_out()]].concat()];
        };
        // The dock breaks into two rows before the last two controls, or after all the choices.
        let below = if offer.is_some() { 1 } else { 2 };
        let contents = offer.unwrap_or_else(|| match drawer {
            Drawer::Time => self.time(),
            Drawer::View => self.views(),
            Drawer::Measure => self.measures(),
            Drawer::Change => self.changes(),
        });
        let last = vec![fold("lectern-less", None), self.way_out()];
        if self.layout.portrait || self.layout.phone {
            let (upper, lower) = contents.split_at(contents.len() - below);
            let foot = [self.transport(), last].concat();
            vec![upper.to_vec(), lower.to_vec(), self.tabs(drawer), foot]
        } else {
            vec![
                contents,
                [self.transport(), self.tabs(drawer), last].concat(),
            ]
        }
    }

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

    fn step(&self, key: &str, stride: Stride, forward: bool, icon: Icon) -> Control {
        self.text
            .button(key, TourCommand::Step(stride, forward))
            .icon(icon)
    }

    fn transport(&self) -> Vec<Control> {
        let (play, icon) = match self.tour.playing {
            true => ("lectern-pause", Icon::Pause),
            false => ("lectern-play", Icon::Play),
        };
        let (chapter, weight) = match (self.tour.subject, self.layout.phone) {
            (Subject::Chapter(number), true) => (format!("{number}/{CHAPTERS}"), 1.2),
            (_, true) => (self.text.get("lectern-chapters"), 1.8),
            (_, false) => (self.subject_line(), 6.0),
        };
        vec![
            self.step("lectern-stage-back", Stride::Stage, false, Icon::StageBack),
            (self.text.button(play, TourCommand::PlayOrPause))
                .icon(icon)
                .primary()
                .wide(1.3),
            self.step("lectern-stage-on", Stride::Stage, true, Icon::StageOn),
            Control::button(chapter, Action::open(TourPage::Chapters)).wide(weight),
        ]
    }

    fn way_out(&self) -> Control {
        match self.tour.returns_to_game() {
            true => self
                .text
                .button("lectern-leave", TourCommand::Leave)
                .wide(2.6),
            false => self
                .text
                .button("dock-menu", Action::open(HomePage::Main))
                .wide(1.6),
        }
    }

    fn choices(&self, question: Question) -> Vec<Control> {
        let choice = |index| {
            let action = TourCommand::Predict(Some(index));
            Control::button(question.choice(index, self.text), action)
                .primary()
                .wide(2.6)
        };
        let pass = self.text.button("predict-pass", TourCommand::Predict(None));
        (0..CHOICES).map(choice).chain([pass.wide(2.2)]).collect()
    }

    fn ending(&self) -> Vec<Control> {
        vec![
            self.step("lectern-stage-back", Stride::Stage, false, Icon::StageBack),
            self.text
                .button("ending-lab", LabCommand::Enter)
                .primary()
                .wide(5.0),
            self.text
                .button("ending-again", TourCommand::Chapter(1))
                .wide(3.0),
        ]
    }

    fn tabs(&self, open: Drawer) -> Vec<Control> {
        let tabs = [
            ("drawer-measure", Drawer::Measure),
            ("drawer-change", Drawer::Change),
            ("drawer-view", Drawer::View),
            ("drawer-time", Drawer::Time),
        ];
        let tab = |(key, drawer)| {
            Control::choice(
                self.text.get(key),
                drawer == open,
                TourCommand::Unfold(Some(drawer)),
            )
        };
        let present = self
            .text
            .button("lectern-present", Action::Clicker(Clicker::Present));
        let present = (!self.layout.phone).then_some(present);
        Vec::from_iter(
            tabs.into_iter()
                .map(tab)
                .chain(present)
                .map(|each| each.wide(2.0)),
        )
    }

    fn time(&self) -> Vec<Control> {
        let (tour, text) = (self.tour, self.text);
        let (value, marks) = tour.script().map_or((0.0, Vec::new()), |script| {
            let share = |time: f64| (time / script.seconds()) as f32;
            let starts = script.cues().skip(1).map(|(start, _)| share(start));
            (share(script.time()), starts.collect())
        });
        let scrub = Widget::Slider {
            value,
            steps: 40,
            marks,
            set: |share| Action::from(TourCommand::Scrub(share)),
        };
        let speed = text.decimal(SPEEDS[tour.speed], usize::from(SPEEDS[tour.speed] < 1.0));
        let questions = TourCommand::ToggleQuestions;
        vec![
            self.step("lectern-gate-back", Stride::Gate, false, Icon::GateBack),
            self.step("lectern-gate-on", Stride::Gate, true, Icon::GateOn),
            Control::new(text.get("lectern-scrub"), scrub).wide(7.0),
            Control::button(format!("{speed}×"), TourCommand::NextSpeed).wide(1.5),
            Control::choice(text.get("lectern-questions"), tour.asks, questions).wide(4.0),
        ]
    }

    fn views(&self) -> Vec<Control> {
        let view = self.tour.view;
        let beat = self.tour.cue().and_then(Cue::beat);
        let choice = |key, lit, command: TourCommand, applies| {
            Control::choice(self.text.get(key), lit && applies, command).enabled(applies)
        };
        let has_state = beat.is_some_and(Beat::has_state);
        let kind = |key, kind| choice(key, view.kind == kind, TourCommand::Show(kind), has_state);
        vec![
            kind("view-story", ViewKind::Story),
            kind("view-bars", ViewKind::Bars),
            kind("view-discs", ViewKind::Discs),
            kind("view-formula", ViewKind::Formula),
            choice(
                "view-gates",
                view.by_gate,
                TourCommand::ToggleGates,
                beat.is_some(),
            ),
            choice(
                "view-outcomes",
                view.every_outcome,
                TourCommand::ToggleOutcomes,
                beat.is_some(),
            )
            .wide(1.4),
        ]
    }

    fn measures(&self) -> Vec<Control> {
        let (text, has_qubits) = (self.text, self.tour.has_qubits());
        let shots = |shots: usize| {
            let label = format!("+{}", text.count(shots as u64));
            Control::button(label, TourCommand::MoreShots(shots)).enabled(has_qubits)
        };
        // A game's own seeds are too long to read on a button, or to type.
        let seed = match self.tour.controls.seed.to_string() {
            seed if seed.len() > MOST_DIGITS => text.get("seed-title"),
            seed => say!(text, "lectern-seed", seed = seed),
        };
        vec![
            text.button("lectern-measure", TourCommand::MeasureNow)
                .enabled(has_qubits)
                .wide(2.0),
            shots(1),
            shots(10),
            shots(1000),
            Control::button(seed, Action::open(TourPage::Seed)).wide(1.5),
            text.button("lectern-export", Action::Export)
                .enabled(has_qubits)
                .wide(1.5),
        ]
    }

    fn changes(&self) -> Vec<Control> {
        let (tour, text, run) = (self.tour, self.text, self.tour.run());
        let settings = run.map(|run| run.turn.settings()).unwrap_or_default();
        let stage = |key, skipped: bool, command: TourCommand| {
            let applies =
                tour.subject.has(Knob::Stages) && run.is_some_and(|run| run.has(Stage::Spread));
            Control::choice(text.get(key), applies && !skipped, command).enabled(applies)
        };
        let dial = match run.is_some_and(|run| run.is_unaided()) {
            true => rounds_slider(text, settings.recipe.rounds, |share| {
                Action::from(TourCommand::Rounds(rounds_at(share)))
            }),
            false => noise_slider(text, settings.noise, settings.readout),
        };
        let circuit = text.circuit_name(tour.circuit());
        vec![
            stage(
                "stage-mark",
                settings.recipe.skip_mark,
                TourCommand::ToggleMark,
            ),
            stage(
                "stage-amplify",
                settings.recipe.skip_amplify,
                TourCommand::ToggleAmplify,
            ),
            Control::button(circuit, TourCommand::NextCircuit)
                .enabled(tour.subject.has(Knob::Circuit)),
            dial.enabled(tour.subject.has(Knob::Dial)).wide(3.0),
        ]
    }
}

fn noise_slider(text: &Text, noise: f64, readout: f64) -> Control {
    let slider = Widget::Slider {
        value: (noise / MOST_NOISE).sqrt().min(1.0) as f32,
        steps: 20,
        marks: Vec::new(),
        set: |share| {
            let noise = (f64::from(share).powi(2) * MOST_NOISE * 1e4).round() / 1e4;
            Action::from(TourCommand::Noise(noise))
        },
    };
    let [noise, readout] = [noise, readout].map(|chance| text.decimal(chance * 100.0, 2));
    Control::new(
        say!(text, "lectern-errors", noise = noise, readout = readout),
        slider,
    )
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
