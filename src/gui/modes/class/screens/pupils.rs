//! A pupil's two screens: the list of questions, and the code.

use super::parts::{ScreenParts, cards};
use crate::gui::model::{Action, Control};
use crate::gui::modes::class::commands::{ClassPage, PupilCommand, Screen, ScreenCommand};
use crate::gui::modes::class::pupil::SetRun;
use crate::gui::prelude::*;
use crate::gui::views::class::Content;

/// The way out of a pupil's screens.
fn leave_button(run: &SetRun, text: &Text) -> Control {
    match run.trial {
        Some(_) => text.button("class-end-trial", PupilCommand::EndTrial),
        None => text
            .button("class-next-pupil", Action::open(ClassPage::NextPupil))
            .quiet(),
    }
}

fn done_words(run: &SetRun, text: &Text) -> String {
    let count = run.set.items().len();
    let done = (0..count)
        .filter(|&place| run.work.is_solved(place))
        .count();
    say!(text, "class-work-title", done = done, count = count)
}

pub fn questions(run: &SetRun, cursor: Option<usize>, text: &Text) -> ScreenParts {
    let (items, work) = (run.set.items(), &run.work);
    let mut unsolved = [work.at, 0]
        .into_iter()
        .map(|from| work.unsolved_from(from, &run.set));
    let hand_in = text.button("class-hand-in", PupilCommand::Go(items.len()));
    let mut controls = vec![leave_button(run, text)];
    match unsolved.find(|&place| place < items.len()) {
        Some(place) => controls.extend([
            hand_in,
            text.button("menu-continue", PupilCommand::Go(place))
                .primary(),
        ]),
        None => controls.push(hand_in.primary()),
    }
    let name = Some(work.name.to_string()).filter(|name| !name.is_empty());
    let body = if run.trial.is_some() {
        "class-trial-body"
    } else {
        "class-work-body"
    };
    ScreenParts {
        title: text.list(name.into_iter().chain([done_words(run, text)])),
        body: text.get(body),
        content: cards(items, cursor, text, |place| {
            (work.is_solved(place), PupilCommand::Go(place).into())
        }),
        controls,
    }
}

pub fn code(run: &SetRun, text: &Text) -> ScreenParts {
    let handin = run.work.hand_in(&run.set);
    let mut controls = vec![
        leave_button(run, text),
        text.button("class-questions", ScreenCommand::Show(Screen::Questions))
            .quiet(),
    ];
    let body = if handin.name.is_empty() {
        controls.push(
            text.button("class-add-name", PupilCommand::AskName)
                .primary()
                .wide(1.4),
        );
        "class-code-unnamed"
    } else {
        controls.extend([
            text.button("class-change-name", PupilCommand::AskName)
                .quiet(),
            text.button("class-save-code", PupilCommand::SaveCode),
            text.button("class-copy-code", PupilCommand::CopyCode)
                .primary(),
        ]);
        "class-code-body"
    };
    ScreenParts {
        title: text.get("class-code-title"),
        body: say!(text, body, done = done_words(run, text)),
        content: Content::Code {
            name: text.pupil_name(&handin.name),
            code: handin.code(),
        },
        controls,
    }
}
