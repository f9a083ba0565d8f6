//! A teacher's screens: the set, its QR code, and the class's results.

use super::parts::{ScreenParts, cards};
use crate::gui::model::{Action, Control, Row, SiteAddress, Wording};
use crate::gui::modes::class::commands::{
    ClassPage, OpenScreen, ResultsCommand, Screen, ScreenCommand, SetCommand,
};
use crate::gui::modes::class::results::Results;
use crate::gui::modes::class::teacher::Draft;
use crate::gui::modes::home::MainMenu;
use crate::gui::prelude::*;
use crate::gui::views::class::{Card, Content};
use crate::gui::views::pieces::QrCode;

pub fn set(draft: &Draft, cursor: Option<usize>, text: &Text) -> ScreenParts {
    let add = text.button("class-add", Action::open(ClassPage::Tasks));
    let mut controls = vec![
        text.button("class-results", ScreenCommand::Show(Screen::Table))
            .quiet(),
        text.button("dock-undo", Action::Undo)
            .enabled(draft.can_undo())
            .quiet(),
    ];
    let (body, content) = if draft.items().is_empty() {
        controls.push(add.primary().wide(1.6));
        let step = |(key, action): (&str, Action)| Card {
            title: text.get(key),
            detail: text.get(&format!("{key}-about")),
            is_done: false,
            action,
        };
        let steps = [
            ("class-lessons", SetCommand::Lessons.into()),
            ("class-set", Action::open(ClassPage::Tasks)),
            ("class-results", ScreenCommand::Show(Screen::Table).into()),
        ];
        let cursor = cursor.filter(|&place| place < steps.len());
        (
            "class-set-empty-body",
            Content::Cards(steps.map(step).into(), cursor),
        )
    } else {
        controls.extend([
            add,
            text.button("class-try", SetCommand::Try),
            text.button("class-show-qr", SetCommand::ShowQr),
            text.button("class-copy-link", SetCommand::CopyLink)
                .primary()
                .wide(1.3),
        ]);
        let state = |place| (false, Action::open(ClassPage::Question(place)));
        ("class-set-body", cards(draft.items(), cursor, text, state))
    };
    ScreenParts {
        title: text.get("class-set"),
        body: text.get(body),
        content,
        controls,
    }
}

pub fn class(results: &Results, view: &OpenScreen, text: &Text) -> ScreenParts {
    let mut controls = Vec::new();
    let remarks = results.remark_count();
    // The remarks name pupils.
    let offers_remarks = remarks > 0 && !results.hides_names;
    if remarks > 0 {
        let label = say!(text, "class-remarks", count = remarks);
        let button = Control::button(label, Action::open(ClassPage::Remarks(0)));
        controls.push(Control {
            primary: offers_remarks,
            ..button.enabled(offers_remarks)
        });
    }
    let paste = text.button("class-paste", ResultsCommand::Paste);
    let open = text.button("class-open", ResultsCommand::OpenFile);
    let Some((class, histograms)) = results.shown.clone() else {
        controls.push(
            text.button("class-set", ScreenCommand::Show(Screen::Set))
                .quiet(),
        );
        controls.extend([open, paste.primary()]);
        return ScreenParts {
            title: text.get("class-results"),
            body: text.get("class-not-kept"),
            content: Content::Message(text.get("class-results-empty")),
            controls,
        };
    };
    let histogram = histograms.get(view.leaf).or(histograms.last());
    if let Some(histogram) = histogram.filter(|_| view.screen == Screen::Guesses) {
        return ScreenParts {
            title: say!(
                text,
                "class-how-often",
                question = text.histogram_question(histogram)
            ),
            body: text.histogram_verdict(&class, histogram),
            content: Content::Guesses(histograms),
            controls: vec![text.button("class-view-table", ScreenCommand::Show(Screen::Table))],
        };
    }
    let (hides, by_need) = (results.hides_names, results.sorts_by_need);
    let guesses = ScreenCommand::Show(Screen::Guesses);
    controls.extend([
        paste.quiet(),
        Control::choice(
            text.get("class-by-need"),
            by_need,
            ResultsCommand::SortByNeed(!by_need),
        ),
        Control::choice(
            text.get("class-hide-names"),
            hides,
            ResultsCommand::HideNames(!hides),
        ),
        text.button("class-save-csv", ResultsCommand::SaveCsv),
        text.button("class-view-guesses", guesses)
            .enabled(histogram.is_some()),
    ]);
    if let Some(last) = controls.last_mut() {
        last.primary = !offers_remarks;
    }
    ScreenParts {
        title: say!(text, "class-pupils", count = class.pupils().len()),
        body: text.get("class-legend"),
        content: Content::Table(class),
        controls,
    }
}

pub fn qr(code: &QrCode, text: &Text) -> ScreenParts {
    ScreenParts {
        title: text.get("class-qr-title"),
        body: text.get("class-qr-body"),
        content: Content::Qr(code.clone()),
        controls: vec![
            text.button("menu-back", ScreenCommand::Show(Screen::Set)),
            text.button("class-copy-link", SetCommand::CopyLink)
                .primary(),
        ],
    }
}

pub fn fill_main_menu(
    mut main: ResMut<MainMenu>,
    (view, draft, own_site): (Res<OpenScreen>, Res<Draft>, Res<SiteAddress>),
    text: Res<Wording>,
) {
    let controls = match view.screen {
        Screen::Questions | Screen::Code => return,
        Screen::Table | Screen::Guesses => vec![
            text.button("class-set", ScreenCommand::Show(Screen::Set)),
            text.button("class-open", ResultsCommand::OpenFile),
            text.button("class-forget", ResultsCommand::Forget),
        ],
        Screen::Set | Screen::Qr => {
            let clear = text.button("class-remove-all", SetCommand::RemoveAll);
            let site = own_site
                .0
                .is_none()
                .then(|| text.button("class-site", Action::open(ClassPage::Site)));
            [clear.enabled(draft.set().is_some())]
                .into_iter()
                .chain(site)
                .collect()
        }
    };
    main.rows = vec![Row::of(controls)];
}
