//! Make this a task: the page that turns the track of free play into a prediction or a goal.

use super::commands::{ClassPage, MakerCommand, PupilCommand, Screen, show};
use super::pupil::SetRun;
use super::teacher::Draft;
use crate::choice::shortened;
use crate::class::{BuildGoal, Item, OwnTask, Prompt, Set, SetError};
use crate::gui::model::{
    Action, ActionQueue, AskText, Compose, Control, Dispatch, Form, Handle, Menu, Notices, Pending,
    Row, Scene, Sheet, Storage, TextGiven, Wording, Write,
};
use crate::gui::modes::lab::{FreePlayOffer, Lab, LabCommand};
use crate::gui::prelude::*;
use crate::lab::{Question, TileKind, Trace, Track};

const PROMPT: &str = "class-prompt";

#[derive(Resource)]
struct Maker {
    track: Track,
    /// The place among [`OwnTask::questions`] of what is asked, or none for a goal to build.
    question: Option<usize>,
    allowed: Vec<TileKind>,
    prompt: Prompt,
    /// What those make. Finding that out can take a search, so it is not done in each frame.
    task: Result<OwnTask, SetError>,
}

impl Maker {
    fn new(track: Track, prompt: Prompt) -> Self {
        Self {
            allowed: track.tiles().iter().map(|tile| tile.kind()).collect(),
            track,
            question: Some(0),
            prompt,
            task: Err(SetError::NoTiles),
        }
    }

    fn remake(&mut self) {
        let questions = OwnTask::questions(self.track.lamps());
        self.task = match self.question {
            Some(index) => OwnTask::predict(self.track.clone(), questions[index % questions.len()]),
            None => BuildGoal::like(&self.track, &self.allowed).map(OwnTask::Build),
        };
    }

    fn item(&self) -> Option<Item> {
        Some(Item::Own(self.task.clone().ok()?, self.prompt.clone()))
    }
}

pub fn plugin(app: &mut App) {
    app.insert_resource(Maker::new(Track::fitting(1, []), Prompt::default()))
        .offer_in_free_play("class-make-task", MakerCommand::Open)
        .add_observer(take_prompt)
        .add_systems(Dispatch, apply.in_set(Handle::Common))
        .add_systems(Compose, write.in_set(Write::Page));
}

fn apply(
    (mut pending, mut queue, mut menu): (ResMut<Pending>, ResMut<ActionQueue>, ResMut<Menu>),
    (mut maker, mut draft, lab): (ResMut<Maker>, ResMut<Draft>, Res<Lab>),
    (storage, text, mut notices): (Res<Storage>, Res<Wording>, ResMut<Notices>),
    mut commands: Commands,
) {
    let Some(command) = pending.take_command() else {
        return;
    };
    match (command, maker.item()) {
        (MakerCommand::Open, _) => {
            if *lab.track() != maker.track {
                *maker = Maker::new(lab.track().clone(), maker.prompt.clone());
            }
            menu.open(ClassPage::Maker);
        }
        (MakerCommand::Predict(index), _) => maker.question = Some(index),
        (MakerCommand::Build, _) => maker.question = None,
        (MakerCommand::Allow(kind), _) => match maker.allowed.contains(&kind) {
            true => maker.allowed.retain(|it| *it != kind),
            false => maker.allowed.push(kind),
        },
        (MakerCommand::AskPrompt, _) => commands.trigger(AskText {
            title: PROMPT,
            value: maker.prompt.to_string(),
            most: Prompt::MOST,
        }),
        (MakerCommand::Try, item) => {
            if let Ok(set) = Set::new(item.into_iter().collect()) {
                commands.insert_resource(SetRun::trial(set, MakerCommand::Return));
                queue.follow_with(PupilCommand::Go(0));
            }
        }
        (MakerCommand::Return, _) => {
            queue.follow_with(MakerCommand::Open);
            queue.follow_with(LabCommand::FreePlay);
        }
        (MakerCommand::AddToSet | MakerCommand::StartSet, item) => {
            let add = |items: &mut Vec<Item>| {
                items.retain(|_| command == MakerCommand::AddToSet);
                items.extend(item);
            };
            match draft.change(add, (&storage, &text)) {
                Ok(()) => {
                    maker.prompt = Prompt::default();
                    show(&mut commands, Screen::Set);
                }
                Err(refusal) => notices.post(refusal),
            }
        }
    }
    maker.remake();
}

fn take_prompt(given: On<TextGiven>, mut maker: ResMut<Maker>) {
    if let (PROMPT, Ok(prompt)) = (given.title, given.value.parse()) {
        maker.prompt = prompt;
    }
}

fn write(
    mut scene: ResMut<Scene>,
    (menu, maker, draft): (Res<Menu>, Res<Maker>, Res<Draft>),
    text: Res<Wording>,
) {
    if menu.page() != Some(ClassPage::Maker) {
        return;
    }
    let (track, is_prediction) = (&maker.track, maker.question.is_some());
    let about = match &maker.task {
        Ok(OwnTask::Predict { question, .. }) => {
            let chance = text.fine_percent(question.answer(track, &Trace::of(track)));
            let question = text.question(*question, track.lamps());
            say!(
                text,
                "class-predict-about",
                question = question,
                chance = chance
            )
        }
        Ok(OwnTask::Build(goal)) => say!(text, "class-build-about", goal = text.goal_words(goal)),
        Err(error) => text.set_refusal(error),
    };
    let mut rows = vec![
        Row::of([
            Control::choice(
                text.get("class-kind-predict"),
                is_prediction,
                MakerCommand::Predict(0),
            ),
            Control::choice(
                text.get("class-kind-build"),
                !is_prediction,
                MakerCommand::Build,
            ),
        ]),
        // The page covers the end of the track.
        Row::Note(
            format!("{}\n{about}", shortened(&text.track_words(track), 60)),
            1.9,
        ),
    ];
    match maker.question {
        // One lamp has only the one thing to ask about.
        Some(_) if track.lamps() == 1 => {}
        Some(chosen) => rows.extend(question_rows(track, chosen, &text)),
        None => rows.extend(TileKind::FREE.chunks(4).map(|kinds| {
            Row::of(kinds.iter().map(|&kind| {
                let is_allowed = maker.allowed.contains(&kind);
                Control::choice(text.tile_name(kind), is_allowed, MakerCommand::Allow(kind))
                    .enabled(!kind.tiles(track.lamps()).is_empty())
            }))
        })),
    }
    let prompt = match maker.prompt.is_empty() {
        true => text.get("class-prompt-none"),
        false => say!(
            text,
            "class-quoted",
            words = shortened(maker.prompt.as_str(), 50)
        ),
    };
    let button = |key, command| text.button(key, command).enabled(maker.task.is_ok());
    let mut finish = vec![button("class-add-to-set", MakerCommand::AddToSet).primary()];
    finish.extend(
        draft
            .set()
            .map(|_| button("class-start-set", MakerCommand::StartSet)),
    );
    rows.extend([
        Row::of([text
            .button(PROMPT, MakerCommand::AskPrompt)
            .detail(prompt)
            .tall(1.4)]),
        Row::of(finish),
        Row::Gap,
        Row::of([
            text.button("menu-back", Action::Back),
            button("class-try", MakerCommand::Try),
        ]),
    ]);
    scene.sheet = Sheet::new(Form::Column, text.get("class-make-task"), rows);
}

/// The questions about lamps stand in one row, and those about a pattern below it.
fn question_rows(track: &Track, chosen: usize, text: &Text) -> Vec<Row> {
    let (mut of_lamps, mut of_patterns) = (Vec::new(), Vec::new());
    for (index, question) in OwnTask::questions(track.lamps()).into_iter().enumerate() {
        let choice = |label| Control::choice(label, index == chosen, MakerCommand::Predict(index));
        match question {
            Question::Pattern(it) => of_patterns.push(choice(text.pattern_name(track, it))),
            _ => of_lamps.push(choice(text.question(question, track.lamps()))),
        }
    }
    let mut label = Some(text.get("class-a-run-gives"));
    let of_patterns = of_patterns
        .chunks(4)
        .map(|line| Row::labelled(label.take().unwrap_or_default(), line.to_vec()));
    let across = if of_lamps.len() > 3 { 2 } else { 3 };
    of_lamps
        .chunks(across)
        .map(|line| Row::of(line.to_vec()))
        .chain(of_patterns)
        .collect()
}
