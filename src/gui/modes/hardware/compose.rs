//! The page's scene: the turn on the cabinet, its prediction or its shots, and a dock.

use super::apply::{Hardware, HardwareCommand};
use super::turn::{DeviceTurn, Mover, Stage};
use crate::gui::model::{Action, Compose, Control, GameSession, Row, Scene, Sheet, Wording, Write};
use crate::gui::prelude::*;
use crate::gui::show::{Act, Beat, Binning, Caption, Chart, Cue, Depth, Histogram, Picture, View};

pub fn plugin(app: &mut App) {
    app.add_systems(Compose, compose.in_set(Write::Page));
}

fn compose(
    mut scene: ResMut<Scene>,
    hardware: Res<Hardware>,
    session: Res<GameSession>,
    text: Res<Wording>,
) {
    let Some(turn) = &hardware.turn else { return };
    let (picture, is_playing) = (
        picture(turn, &session, &text),
        turn.next_step() == HardwareCommand::Skip,
    );
    scene.cabinet = turn.subject.cabinet.clone();
    if let Some(Ok(after)) = picture
        .made
        .map(|played| turn.subject.position.play(played))
    {
        scene.cabinet.lit = after.board().clone();
    }
    scene.cabinet.wide_button = if is_playing {
        "dock-skip"
    } else {
        "hardware-wide"
    };
    scene.picture = picture;
    scene.own_picture = None;
    scene.layout.floor_plan = None;
    let is_exported = hardware.exported.as_ref() == Some(turn.ideal.plan());
    scene.sheet = Sheet::dock(vec![Row::of(controls(turn, is_exported, &text))]);
    scene.layout.tall_dock = false;
    scene.layout.gates = false;
    scene.layout.presenting = false;
    scene.activity.performing = is_playing;
    scene.activity.moving = is_playing;
}

fn picture(turn: &DeviceTurn, session: &GameSession, text: &Text) -> Picture {
    let ideal = &turn.ideal;
    let caption = match &turn.stage {
        Stage::Showing { script, .. } => return script.picture(View::default(), text),
        Stage::Troubled(file, trouble) => Caption {
            title: text.get("counts-not-played"),
            body: say!(
                text,
                "counts-about",
                file = file.name.as_str(),
                reason = trouble.reason.as_str()
            ),
        },
        Stage::Waiting => {
            let key = match turn.subject.in_game {
                Some((_, Mover::Machine)) => "hardware-for-machine",
                Some((_, Mover::MachineAgain)) => "hardware-again",
                Some((_, Mover::Person)) => "hardware-for-person",
                None => "hardware-for-tour",
            };
            Caption {
                title: text.get("hardware-title"),
                body: text.get(key),
            }
        }
    };
    // The prediction of a person's own move would be a free hint.
    if let Some((_, Mover::Person)) = turn.subject.in_game {
        return Picture::still(caption, Chart::Guide, session.moves());
    }
    let finished = Cue::new(
        Act::Quantum(ideal.clone(), Beat::Joined),
        Depth::Brief,
        text,
    );
    let chances = Histogram::chances(ideal, None, 0.0, Binning::Pooled);
    Picture {
        caption,
        chart: Chart::Histogram(chances),
        ..Picture::of(&finished, 1.0, View::default(), text)
    }
}

/// The next step comes first in colour: exporting, opening the counts, or the likelier answer.
fn controls(turn: &DeviceTurn, is_exported: bool, text: &Text) -> Vec<Control> {
    let button = |key, command| text.button(key, command).wide(1.3);
    let open = button("hardware-open", HardwareCommand::Pick);
    let back = match turn.subject.in_game {
        Some((_, Mover::Machine)) => text.button("hardware-simulate", Action::Back),
        _ => text.button("menu-back", Action::Back),
    };
    let (mut controls, next) = match &turn.stage {
        _ if turn.next_step() == HardwareCommand::Skip => {
            return vec![text.button("dock-skip", HardwareCommand::Skip)];
        }
        // Playing a doubtful file is never the first button, which has the focus.
        Stage::Troubled(_, trouble) if !trouble.answers.is_empty() || trouble.anyway.is_some() => {
            let answer = |(key, answer)| button(key, HardwareCommand::Answer(answer));
            let answers = trouble.answers.iter().copied().map(answer);
            let anyway = trouble.anyway.map(|sure| answer(("counts-anyway", sure)));
            (
                answers.chain([open]).chain(anyway).chain([back]).collect(),
                0,
            )
        }
        stage => {
            let circuit = turn.ideal.plan().recipe().circuit;
            let other = HardwareCommand::Circuit(turn.other_circuit());
            let label = say!(text, "hardware-circuit", name = text.circuit_name(circuit));
            let export = button("menu-export", HardwareCommand::Export);
            let has_begun = is_exported || !matches!(stage, Stage::Waiting);
            let controls = vec![export, open, Control::button(label, other).wide(1.3), back];
            (controls, usize::from(has_begun))
        }
    };
    controls[next].primary = true;
    controls
}
