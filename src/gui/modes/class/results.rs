//! The codes that a teacher has pasted or opened. They stay in memory only.

use std::sync::Arc;

use super::commands::{ClassPage, MODE, OpenScreen, ResultsCommand, Screen, show};
use crate::choice::shortened;
use crate::class::{self, Class, GuessHistogram, Inbox};
use crate::gui::model::{
    Action, AskPaste, Compose, Dispatch, ExportFiles, Form, Handle, Menu, Mode, Notices, Pending,
    PickFile, Row, Scene, Sheet, TextPasted, Wording, Write,
};
use crate::gui::prelude::*;

const REMARKS_ON_A_PAGE: usize = 4;

#[derive(Resource, Default)]
pub struct Results {
    inbox: Inbox,
    /// The place among the inbox's classes of the one on screen.
    chosen: usize,
    pub hides_names: bool,
    pub sorts_by_need: bool,
    /// That class as it is shown, and its histograms.
    pub shown: Option<(Arc<Class>, Arc<[GuessHistogram]>)>,
}

impl Results {
    fn class(&self) -> Option<&Class> {
        self.inbox.classes().get(self.chosen).copied()
    }

    fn refresh(&mut self) {
        self.shown = self.class().map(|class| {
            let mut class = match self.hides_names {
                true => class.without_names(),
                false => class.clone(),
            };
            if self.sorts_by_need {
                class.sort_by_need();
            }
            let histograms = class.histograms().into();
            (Arc::new(class), histograms)
        });
    }

    /// Every code that is left out or counted twice.
    fn remarks(&self, text: &Text) -> Vec<String> {
        let unread = self.inbox.unread().iter().map(|it| text.unread_words(it));
        let others = self
            .class()
            .map(|class| text.class_remarks(&self.inbox, class));
        unread.chain(others.into_iter().flatten()).collect()
    }

    /// How many remarks there are, without the work of wording them.
    pub fn remark_count(&self) -> usize {
        let of_class = |class| self.inbox.remarks_on(class).count();
        self.inbox.unread().len() + self.class().map_or(0, of_class)
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Results>()
        .add_observer(take_pasted)
        .add_systems(Dispatch, apply.in_set(Handle::Common))
        .add_systems(
            Dispatch,
            take_file.run_if(in_state(MODE)).in_set(Handle::Mode),
        )
        .add_systems(Compose, write_remarks.in_set(Write::Page));
}

fn apply(mut pending: ResMut<Pending>, mut results: ResMut<Results>, mut commands: Commands) {
    let Some(command) = pending.take_command() else {
        return;
    };
    match command {
        ResultsCommand::Paste => commands.trigger(AskPaste),
        ResultsCommand::OpenFile => commands.trigger(PickFile),
        ResultsCommand::HideNames(hides) => results.hides_names = hides,
        ResultsCommand::SortByNeed(sorts) => results.sorts_by_need = sorts,
        ResultsCommand::SaveCsv => {
            if let Some((class, _)) = &results.shown {
                let sheet = class.csv();
                // Without the mark, Excel reads accents in the wrong encoding.
                let mark = if sheet.is_ascii() { "" } else { "\u{FEFF}" };
                commands.trigger(ExportFiles {
                    name: "class".to_owned(),
                    files: vec![("results.csv", format!("{mark}{sheet}"))],
                });
            }
        }
        ResultsCommand::NextSet => {
            results.chosen = (results.chosen + 1) % results.inbox.classes().len().max(1);
        }
        ResultsCommand::Forget => *results = Results::default(),
    }
    results.refresh();
}

fn take_pasted(pasted: On<TextPasted>, mut commands: Commands) {
    commands.run_system_cached_with(read, (String::new(), Ok(pasted.0.clone())));
}

fn take_file(mut pending: ResMut<Pending>, mut commands: Commands) {
    let Some(Action::File(file)) = pending.0.take_if(|it| matches!(it, Action::File(_))) else {
        return;
    };
    let text = (file.bytes).and_then(|bytes| class::text_of(&bytes).map_err(|it| it.to_string()));
    commands.run_system_cached_with(read, (file.name, text));
}

fn read(
    In((name, content)): In<(String, Result<String, String>)>,
    (mode, view, menu): (Res<State<Mode>>, Res<OpenScreen>, Res<Menu>),
    (mut results, text, mut notices): (ResMut<Results>, Res<Wording>, ResMut<Notices>),
    mut commands: Commands,
) {
    let is_pupils = matches!(view.screen, Screen::Questions | Screen::Code);
    if *mode.get() != MODE || is_pupils || menu.is_open() {
        return;
    }
    match content.map(|content| results.inbox.read(&content)) {
        Ok(0) => notices.post(text.get("class-none-found")),
        Ok(_) => {
            results.chosen = 0;
            results.refresh();
            show(&mut commands, Screen::Table);
        }
        Err(cause) => {
            let name = shortened(&name, 60);
            notices.post(say!(text, "class-cannot-open", name = name, cause = cause));
        }
    }
}

fn write_remarks(
    mut scene: ResMut<Scene>,
    menu: Res<Menu>,
    results: Res<Results>,
    text: Res<Wording>,
) {
    let Some(ClassPage::Remarks(first)) = menu.page() else {
        return;
    };
    let remarks = results.remarks(&text);
    let shown = remarks.iter().skip(first).take(REMARKS_ON_A_PAGE);
    let mut rows = Vec::from_iter(shown.map(|words| Row::Words(shortened(words, 170))));
    let mut foot = vec![text.button("menu-back", Action::Back)];
    if results.inbox.classes().len() > 1 {
        foot.push(
            text.button("class-show-set", ResultsCommand::NextSet)
                .wide(1.8),
        );
    }
    if remarks.len() > REMARKS_ON_A_PAGE {
        let next = Some(first + REMARKS_ON_A_PAGE).filter(|&next| next < remarks.len());
        foot.push(text.button(
            "dock-next",
            Action::Switch(ClassPage::Remarks(next.unwrap_or(0)).into()),
        ));
    }
    rows.extend([Row::Gap, Row::of(foot)]);
    let title = say!(text, "class-remarks", count = remarks.len());
    scene.sheet = Sheet::new(Form::Column, title, rows);
    scene.sheet.one_column = true;
}
