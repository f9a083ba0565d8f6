//! The class's screens, and moving within them.

use super::commands::{
    ClassPage, MODE, PupilCommand, ResultsCommand, Screen, SetCommand, View, ViewCommand, show,
};
use super::pupil::SetRun;
use super::results::Results;
use super::teacher::Draft;
use crate::class::Item;
use crate::gui::canvas::Layout;
use crate::gui::model::{
    Action, ActionQueue, Address, Clicker, Compose, Control, Direction, Dispatch, Handle, Icon,
    Pending, Row, Scene, Sheet, SiteAddress, Wording, Write,
};
use crate::gui::modes::home::{self, HomePage, MainMenu};
use crate::gui::prelude::*;
use crate::gui::show::Caption;
use crate::gui::views::class::{Card, ClassScene, Content, leaf_of_card};

pub fn plugin(app: &mut App) {
    let systems = (compose, fill_main_menu.run_if(home::is_open));
    app.init_resource::<View>()
        .add_systems(Dispatch, change_view.in_set(Handle::Common))
        .add_systems(
            Dispatch,
            use_keys.run_if(in_state(MODE)).in_set(Handle::Mode),
        )
        .add_systems(Compose, systems.run_if(in_state(MODE)).in_set(Write::Mode));
}

/// One screen, less the controls that all of them have.
struct Page {
    title: String,
    body: String,
    content: Content,
    controls: Vec<Control>,
}

fn change_view(mut pending: ResMut<Pending>, mut view: ResMut<View>, mut commands: Commands) {
    match pending.take_command() {
        Some(ViewCommand::Show(screen)) => show(&mut commands, screen),
        Some(ViewCommand::Leaf(leaf)) => {
            view.leaf = leaf;
            view.cursor = None;
        }
        None => {}
    }
}

/// The arrows go from card to card, or else from page to page. Enter presses the main thing.
fn use_keys(
    (pending, mut queue): (Res<Pending>, ResMut<ActionQueue>),
    (mut view, scene, layout): (ResMut<View>, Res<Scene>, Res<Layout>),
) {
    let (Some(action), Some(shown)) = (&pending.0, scene.own_picture::<ClassScene>()) else {
        return;
    };
    let is_forward = match *action {
        Action::Navigate(direction) => matches!(direction, Direction::Right | Direction::Down),
        Action::Clicker(Clicker::Step { forward }) => forward,
        Action::Confirm | Action::Choose => {
            let pressed = match &shown.content {
                Content::Cards(cards, Some(place)) => cards.get(*place).map(|card| &card.action),
                _ => scene
                    .sheet
                    .controls()
                    .find(|it| it.primary)
                    .and_then(Control::action),
            };
            return pressed
                .into_iter()
                .for_each(|it| queue.follow_with(it.clone()));
        }
        _ => return,
    };
    let step = |from: usize, count: usize| match is_forward {
        true => (from + 1).min(count - 1),
        false => from.saturating_sub(1),
    };
    match &shown.content {
        Content::Cards(cards, cursor) => {
            let place = cursor.map_or(0, |place| step(place, cards.len()));
            view.cursor = Some(place);
            view.leaf = leaf_of_card(place, &layout);
        }
        content => view.leaf = step(shown.leaf, content.leaves(&layout)),
    }
}

fn compose(
    mut scene: ResMut<Scene>,
    (view, run): (Res<View>, Option<Res<SetRun>>),
    (draft, results): (Res<Draft>, Res<Results>),
    (text, layout): (Res<Wording>, Res<Layout>),
) {
    scene.address = Address::of("class").with_some("tasks", draft.set());
    let mut page = match (view.screen, run, &draft.qr) {
        (screen @ (Screen::Questions | Screen::Code), Some(run), _) => {
            scene.address = run.address();
            match screen {
                Screen::Code => code(&run, &text),
                _ => questions(&run, view.cursor, &text),
            }
        }
        (Screen::Qr, _, Some(qr)) => Page {
            title: text.get("class-qr-title"),
            body: text.get("class-private"),
            content: Content::Qr(qr.clone()),
            controls: vec![
                text.button("class-copy-link", SetCommand::CopyLink),
                text.button("menu-back", ViewCommand::Show(Screen::Set))
                    .primary(),
            ],
        },
        (Screen::Table | Screen::Guesses, ..) => class(&results, &view, &text),
        _ => set(&draft, view.cursor, &text),
    };
    let leaves = page.content.leaves(&layout);
    let leaf = view.leaf.min(leaves - 1);
    let mut controls = vec![
        text.button("dock-menu", Action::open(HomePage::Main))
            .quiet(),
    ];
    if leaves > 1 {
        let turn = |key, icon, to: Option<usize>| {
            let button = text.button(key, ViewCommand::Leaf(to.unwrap_or(0)));
            button
                .icon(icon)
                .enabled(to.is_some_and(|to| to < leaves))
                .wide(0.6)
        };
        controls.push(turn("class-leaf-back", Icon::GateBack, leaf.checked_sub(1)));
        controls.push(turn("class-leaf-on", Icon::GateOn, Some(leaf + 1)));
        if !matches!(page.content, Content::Guesses(..)) {
            page.title = say!(
                text,
                "class-leaf",
                title = page.title,
                number = leaf + 1,
                count = leaves
            );
        }
    }
    controls.extend(page.controls);
    let most_across = match (layout.phone, layout.portrait) {
        (true, true) => 3,
        (false, true) => 4,
        (true, false) => 6,
        (false, false) => 8,
    };
    let across = controls
        .len()
        .div_ceil(controls.len().div_ceil(most_across));
    let rows = Vec::from_iter(controls.chunks(across).map(|row| Row::of(row.to_vec())));
    let picture = ClassScene {
        content: page.content,
        leaf,
        dock_rows: rows.len(),
    };
    let (title, body) = (page.title, page.body);
    scene.show(picture, Caption { title, body });
    scene.sheet = Sheet::dock(rows);
}

fn cards(
    items: &[Item],
    cursor: Option<usize>,
    text: &Text,
    state: impl Fn(usize) -> (bool, Action),
) -> Content {
    let card = |(place, item)| {
        let ([title, detail], (is_done, action)) = (text.item_words(item), state(place));
        Card {
            title,
            detail,
            is_done,
            action,
        }
    };
    let cursor = cursor.filter(|&place| place < items.len());
    Content::Cards(items.iter().enumerate().map(card).collect(), cursor)
}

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

fn questions(run: &SetRun, cursor: Option<usize>, text: &Text) -> Page {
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
    Page {
        title: text.list(name.into_iter().chain([done_words(run, text)])),
        body: text.get(body),
        content: cards(items, cursor, text, |place| {
            (work.is_solved(place), PupilCommand::Go(place).into())
        }),
        controls,
    }
}

fn code(run: &SetRun, text: &Text) -> Page {
    let handin = run.work.hand_in(&run.set);
    let mut controls = vec![
        leave_button(run, text),
        text.button("class-questions", ViewCommand::Show(Screen::Questions))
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
    Page {
        title: done_words(run, text),
        body: text.get(body),
        content: Content::Code {
            name: text.pupil_name(&handin),
            code: handin.code(),
        },
        controls,
    }
}

fn set(draft: &Draft, cursor: Option<usize>, text: &Text) -> Page {
    let add = text.button("class-add", Action::open(ClassPage::Tasks));
    let mut controls = vec![
        text.button("class-results", ViewCommand::Show(Screen::Table))
            .quiet(),
        text.button("dock-undo", Action::Undo)
            .enabled(draft.can_undo())
            .quiet(),
    ];
    let (body, content) = if draft.items().is_empty() {
        controls.push(add.primary().wide(1.6));
        (
            "class-set-empty-body",
            Content::Message(text.get("class-set-empty")),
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
    Page {
        title: text.get("class-set"),
        body: text.get(body),
        content,
        controls,
    }
}

fn class(results: &Results, view: &View, text: &Text) -> Page {
    let mut controls = Vec::new();
    let remarks = results.remark_count();
    if remarks > 0 {
        let label = say!(text, "class-remarks", count = remarks);
        controls.push(Control::button(label, Action::open(ClassPage::Remarks(0))).primary());
    }
    let paste = text.button("class-paste", ResultsCommand::Paste);
    let open = text.button("class-open", ResultsCommand::OpenFile);
    let Some((class, histograms)) = results.shown.clone() else {
        controls.push(
            text.button("class-set", ViewCommand::Show(Screen::Set))
                .quiet(),
        );
        controls.extend([open, paste.primary()]);
        return Page {
            title: text.get("class-results"),
            body: text.get("class-not-kept"),
            content: Content::Message(text.get("class-results-empty")),
            controls,
        };
    };
    let histogram = histograms.get(view.leaf).or(histograms.last());
    if let Some(histogram) = histogram.filter(|_| view.screen == Screen::Guesses) {
        return Page {
            title: text.histogram_title(&class, histogram),
            body: text.histogram_verdict(histogram),
            content: Content::Guesses(histograms),
            controls: vec![text.button("class-view-table", ViewCommand::Show(Screen::Table))],
        };
    }
    let (hides, guesses) = (results.hides_names, ViewCommand::Show(Screen::Guesses));
    controls.extend([
        paste.quiet(),
        open.quiet(),
        Control::choice(
            text.get("class-hide-names"),
            hides,
            ResultsCommand::HideNames(!hides),
        ),
        text.button("class-save-csv", ResultsCommand::SaveCsv),
        text.button("class-view-guesses", guesses)
            .enabled(histogram.is_some()),
    ]);
    Page {
        title: say!(text, "class-pupils", count = class.pupils().len()),
        body: text.get("class-legend"),
        content: Content::Table(class),
        controls,
    }
}

fn fill_main_menu(
    mut main: ResMut<MainMenu>,
    (view, draft, own_site): (Res<View>, Res<Draft>, Res<SiteAddress>),
    text: Res<Wording>,
) {
    let controls = match view.screen {
        Screen::Questions | Screen::Code => return,
        Screen::Table | Screen::Guesses => vec![
            text.button("class-set", ViewCommand::Show(Screen::Set)),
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
