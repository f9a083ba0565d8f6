//! A pupil's way through a set: from question to question, and then to the code.

use rand::RngExt;

use super::commands::{
    ClassPage, MODE, OpenScreen, OpenTable, PupilCommand, Screen, ScreenCommand, show,
};
use crate::class::{Item, Name, Set, Work};
use crate::events::Event;
use crate::gui::model::{
    Action, ActionQueue, Address, AskText, Compose, CopyText, Dispatch, EventOutput, ExportFiles,
    Handle, Menu, Mode, Pending, ProgressReplaced, Row, Scene, Sheet, Storage, TextGiven, Wording,
    Write, came_to_front,
};
use crate::gui::modes::home::{self, MainMenu};
use crate::gui::modes::lab::{Errand, ErrandProgress, Subject};
use crate::gui::prelude::*;
use crate::quantum;
use crate::store::Place;

const NAME: &str = "class-ask-name";

/// The set that is being done.
#[derive(Resource)]
pub struct SetRun {
    pub set: Set,
    pub work: Work,
    /// The name in the link.
    pub given: Name,
    /// A teacher is trying the set, and this leads back. Nothing is kept or reported.
    pub trial: Option<Action>,
    /// Whether the lab's latest errand is a question of this set.
    has_errand: bool,
}

impl SetRun {
    fn fresh(set: Set, given: Name) -> Self {
        // Not from the seed, which every pupil with one link would share.
        let serial = quantum::generator(None).random();
        Self {
            set,
            work: Work::new(given.clone(), serial),
            given,
            trial: None,
            has_errand: false,
        }
    }

    pub fn recalled(set: Set, given: Name, storage: &Storage) -> Self {
        let mut run = Self::fresh(set, given);
        run.work = storage.recall(run.place_name()).unwrap_or(run.work);
        run
    }

    pub fn trial(set: Set, back: impl Into<Action>) -> Self {
        Self {
            trial: Some(back.into()),
            ..Self::fresh(set, Name::default())
        }
    }

    fn place_name(&self) -> String {
        Work::place_name(&self.set, &self.given)
    }

    pub fn item(&self) -> Option<&Item> {
        self.set.items().get(self.work.at)
    }

    fn has_begun(&self) -> bool {
        !self
            .work
            .hand_in(&self.set)
            .records()
            .all(|it| it.is_untouched())
    }

    /// Whether the work may be that of another pupil at this computer.
    pub fn may_be_anothers(&self) -> bool {
        self.given.is_empty() && self.has_begun()
    }

    pub fn code(&self) -> String {
        self.work.hand_in(&self.set).code()
    }

    /// The words on the button that leads on from the question in hand.
    pub fn onward(&self) -> &'static str {
        match self.work.unsolved_from(self.work.at + 1, &self.set) < self.set.items().len() {
            true => "class-next-question",
            false => "class-hand-in",
        }
    }

    pub fn address(&self) -> Address {
        let command = if self.trial.is_some() { "class" } else { "lab" };
        let name = Some(&self.given).filter(|name| !name.is_empty());
        (Address::of(command).with("tasks", &self.set)).with_some("name", name)
    }
}

pub fn plugin(app: &mut App) {
    let is_running = resource_exists::<SetRun>;
    let offer = offer_way_back
        .run_if(home::is_open)
        .after(Write::Mode)
        .before(Write::Page);
    app.add_observer(note_errand)
        .add_observer(note_progress)
        .add_observer(take_name)
        .add_observer(recall_again)
        .add_systems(Update, catch_up.run_if(came_to_front).in_set(Step::Input))
        .add_systems(Dispatch, apply.run_if(is_running).in_set(Handle::Common))
        .add_systems(
            Compose,
            (offer, write_next_pupil.in_set(Write::Page)).run_if(is_running),
        )
        .add_systems(
            Update,
            (
                keep.run_if(resource_exists_and_changed::<SetRun>),
                announce.run_if(is_running),
            )
                .chain()
                .in_set(Step::Report),
        );
}

fn apply(
    (mut pending, mut queue): (ResMut<Pending>, ResMut<ActionQueue>),
    (mut run, storage, text): (ResMut<SetRun>, Res<Storage>, Res<Wording>),
    mut commands: Commands,
) {
    let Some(command) = pending.take_command() else {
        return;
    };
    match command {
        PupilCommand::Go(place) => {
            run.work.at = place;
            open_question(&run, &text, &mut commands);
        }
        PupilCommand::Next => {
            queue.follow_with(PupilCommand::Go(
                run.work.unsolved_from(run.work.at + 1, &run.set),
            ));
        }
        PupilCommand::AskName => commands.trigger(AskText {
            title: NAME,
            value: run.work.name.to_string(),
            most: Name::MOST,
        }),
        PupilCommand::CopyCode => commands.trigger(CopyText(run.code())),
        PupilCommand::SaveCode => commands.trigger(ExportFiles {
            name: "class".to_owned(),
            files: vec![(
                "hand-in.txt",
                format!("{}\n{}\n", run.work.name, run.code()),
            )],
        }),
        PupilCommand::StartClean => {
            storage.forget::<Work>(run.place_name());
            *run = SetRun::fresh(run.set.clone(), Name::default());
            queue.follow_with(PupilCommand::Go(0));
        }
        PupilCommand::EndTrial => {
            run.trial
                .iter()
                .for_each(|back| queue.follow_with(back.clone()));
            commands.remove_resource::<SetRun>();
        }
    }
}

fn open_question(run: &SetRun, text: &Text, commands: &mut Commands) {
    let subject = match run.item() {
        None => return show(commands, Screen::Code),
        Some(&Item::Table(number)) => return commands.trigger(OpenTable(number)),
        Some(&Item::Task(number)) => Subject::Numbered(number),
        Some(Item::Own(own, prompt)) => Subject::Own {
            task: own.task(),
            title: text.own_title(own),
            prompt: text.own_prompt(own, prompt),
        },
    };
    let (number, count) = (run.work.at + 1, run.set.items().len());
    commands.trigger(Errand {
        subject,
        resume: run.work.attempts.get(&run.work.at).cloned(),
        heading: Some(say!(
            text,
            "class-question-of",
            number = number,
            count = count
        )),
        progress: Some((
            (0..count).map(|it| run.work.is_solved(it)).collect(),
            run.work.at,
        )),
        back: Some((
            "class-questions",
            ScreenCommand::Show(Screen::Questions).into(),
        )),
        onward: (run.onward(), PupilCommand::Next.into()),
        address: Some(run.address()),
        can_be_presented: run.trial.is_some(),
    });
}

/// Other modes send a pupil to the lab too.
fn note_errand(errand: On<Errand>, mut run: If<ResMut<SetRun>>) {
    run.has_errand = errand.onward.1.command() == Some(&PupilCommand::Next);
}

fn note_progress(progress: On<ErrandProgress>, mut run: If<ResMut<SetRun>>) {
    let at = run.work.at;
    if run.has_errand {
        run.work.attempts.insert(at, progress.0.clone());
    }
}

fn take_name(given: On<TextGiven>, mut run: If<ResMut<SetRun>>) {
    if let (NAME, Ok(name)) = (given.title, given.value.parse()) {
        run.work.name = name;
    }
}

fn recall_again(_: On<ProgressReplaced>, mut run: If<ResMut<SetRun>>, storage: Res<Storage>) {
    if run.trial.is_none() {
        **run = SetRun::recalled(run.set.clone(), run.given.clone(), &storage);
    }
}

/// Otherwise a tab that was left open would write its older work over another tab's.
fn catch_up(mut run: If<ResMut<SetRun>>, storage: Res<Storage>, mut commands: Commands) {
    let stored = SetRun::recalled(run.set.clone(), run.given.clone(), &storage);
    if run.trial.is_none() && stored.work.headway() > run.work.headway() {
        **run = stored;
        show(&mut commands, Screen::Questions);
    }
}

fn keep(run: Res<SetRun>, storage: Res<Storage>) {
    if run.trial.is_none() {
        storage.keep(run.place_name(), &run.work);
    }
}

/// The code goes out when its page is reached, and again if the name changes there.
fn announce(
    (run, view, mode): (Res<SetRun>, Res<OpenScreen>, Res<State<Mode>>),
    (mut output, mut sent): (ResMut<EventOutput>, Local<Option<String>>),
) {
    let is_shown = *mode.get() == MODE && view.screen == Screen::Code && run.trial.is_none();
    let code = is_shown.then(|| run.code());
    if code != std::mem::replace(&mut *sent, code.clone())
        && let Some(code) = code
    {
        output.send(Event::HandIn { code });
    }
}

fn offer_way_back(mut main: ResMut<MainMenu>, text: Res<Wording>) {
    let back = text.button("class-back-to-work", ScreenCommand::Show(Screen::Questions));
    main.rows.push(Row::of([back]));
}

fn write_next_pupil(mut scene: ResMut<Scene>, menu: Res<Menu>, text: Res<Wording>) {
    if menu.page() == Some(ClassPage::NextPupil) {
        let rows = vec![
            Row::Words(text.get("class-clear-body")),
            Row::of([text
                .button("class-clear", PupilCommand::StartClean)
                .primary()]),
        ];
        scene.sheet = Sheet::page(text.get("class-next-pupil"), rows, &text);
    }
}
