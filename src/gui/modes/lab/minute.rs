//! The lab in one minute, for five buttons or a finger: one lamp, a Spread, a look and a prediction.

use super::commands::{GUESSES, LabCommand, MODE};
use super::state::bench_time;
use super::words;
use crate::gui::model::{
    Action, ActionQueue, Compose, DeskButton, Dispatch, EnterMode, GameRng, Handle, LeaveMode,
    Menu, Mode, Pending, Row, Scene, Settings, Sheet, Wording, Write,
};
use crate::gui::prelude::*;
use crate::gui::show::Caption;
use crate::gui::views::bench::{BenchScene, Cover, Gesture, Key, Spot};
use crate::lab::{Bench, Guess, Lamp, Question, Tile, Track};
use crate::quantum::Generator;

const LAMP: Lamp = Lamp(1);

pub fn plugin(app: &mut App) {
    let is_on = resource_exists::<Minute>;
    let forget = |mut commands: Commands| commands.remove_resource::<Minute>();
    app.add_systems(
        Dispatch,
        (apply.run_if(is_on), start).chain().in_set(Handle::Mode),
    )
    .add_systems(Update, advance.run_if(is_on).in_set(Step::Advance))
    .add_systems(Compose, compose.run_if(is_on).in_set(Write::Mode))
    .add_systems(OnExit(MODE), forget);
}

pub fn is_full_lab(mode: Res<State<Mode>>, minute: Option<Res<Minute>>) -> bool {
    *mode.get() == MODE && minute.is_none()
}

/// A visitor has seen the result of their prediction.
#[derive(Event)]
pub struct MinuteDone;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Stage {
    Dark,
    Spread,
    Looked,
    Guessing,
    Revealed,
}

#[derive(Resource)]
pub struct Minute {
    stage: Stage,
    bench: Bench,
    guess: Guess,
}

fn spreads(count: usize) -> Track {
    Track::fitting(1, [Tile::Spread(LAMP)].repeat(count))
}

impl Minute {
    /// The wide button. Returns whether the visit is over.
    fn go_on(&mut self, generator: &mut Generator) -> bool {
        self.stage = match self.stage {
            stage if self.bench.is_moving() => {
                self.bench.advance(f32::INFINITY);
                stage
            }
            Stage::Dark => {
                self.bench.change(spreads(1));
                Stage::Spread
            }
            Stage::Spread => {
                self.bench.run_once(generator);
                Stage::Looked
            }
            Stage::Looked | Stage::Guessing => {
                self.bench = Bench::new(spreads(2));
                Stage::Guessing
            }
            Stage::Revealed => return self.guess.answer.is_some(),
        };
        false
    }

    fn choose(&mut self, choice: usize) {
        if let (Stage::Guessing, Some(&(_, chance))) = (self.stage, GUESSES.get(choice)) {
            self.stage = Stage::Revealed;
            self.guess.chance = Some(chance);
            self.bench.play_on();
        }
    }

    /// The keys of the title, the words under it, and those on the wide button.
    fn lines(&self) -> [&'static str; 3] {
        let is_moving = self.bench.is_moving();
        match self.stage {
            Stage::Dark => [
                "lab-minute-start-title",
                "lab-minute-start",
                "lab-tile-spread",
            ],
            Stage::Spread if is_moving => ["lab-minute-start-title", "lab-watch", "dock-skip"],
            Stage::Spread => [
                "lab-minute-spread-title",
                "lab-minute-spread",
                "lab-tile-look",
            ],
            Stage::Looked => ["lab-minute-looked-title", "lab-minute-looked", "dock-next"],
            Stage::Guessing => ["lab-task-3-title", "lab-minute-guess", "dock-next"],
            Stage::Revealed if self.guess.answer.is_none() => {
                ["lab-task-3-title", "lab-watch", "dock-skip"]
            }
            Stage::Revealed if self.guess.is_right() => {
                ["lab-minute-right", "lab-minute-result", "lab-minute-done"]
            }
            Stage::Revealed => [
                "lab-minute-surprise",
                "lab-minute-result",
                "lab-minute-done",
            ],
        }
    }
}

fn start(mut pending: ResMut<Pending>, mut commands: Commands) {
    if pending.take(&LabCommand::Minute.into()) {
        commands.insert_resource(Minute {
            stage: Stage::Dark,
            bench: Bench::new(spreads(0)),
            guess: Guess::at(Question::Lit(LAMP)),
        });
        commands.trigger(EnterMode(MODE));
    }
}

fn apply(
    (mut pending, mut queue): (ResMut<Pending>, ResMut<ActionQueue>),
    (mut minute, mut rng): (ResMut<Minute>, ResMut<GameRng>),
    mut commands: Commands,
) {
    let Some(action) = &pending.0 else { return };
    match (action, action.command()) {
        (Action::Desk(DeskButton::Round(choice)), _) => minute.choose(*choice),
        (Action::Desk(DeskButton::Wide), _) => {
            if minute.go_on(rng.generator()) {
                commands.trigger(LeaveMode);
            }
        }
        (Action::Back | Action::RelightAll, _) => commands.trigger(LeaveMode),
        (Action::Confirm | Action::Choose, _) | (_, Some(Gesture::Tap(Spot::Key(_)))) => {
            queue.follow_with(Action::Desk(DeskButton::Wide));
        }
        (_, Some(&Gesture::Tap(Spot::Choice(choice)))) => {
            queue.follow_with(Action::Desk(DeskButton::Round(choice)))
        }
        _ => return,
    }
    pending.0 = None;
}

fn advance(
    (time, menu, settings): (Res<Time>, Res<Menu>, Res<Settings>),
    mut minute: ResMut<Minute>,
    mut commands: Commands,
) {
    let Minute {
        stage,
        bench,
        guess,
    } = &mut *minute;
    if !menu.is_open() {
        bench.advance(bench_time(time.delta_secs(), &settings));
    }
    if *stage == Stage::Revealed && bench.rests_at_end() && guess.answer.is_none() {
        guess.answer = Some(guess.question.answer(bench.track(), bench.trace()));
        commands.trigger(MinuteDone);
    }
}

fn compose(mut scene: ResMut<Scene>, minute: Res<Minute>, text: Res<Wording>) {
    let (stage, [title, body, key]) = (minute.stage, minute.lines().map(|key| text.get(key)));
    let count = Stage::Revealed as usize + 1;
    let heading = say!(
        text,
        "lab-minute-heading",
        number = stage as usize + 1,
        count = count
    );
    let mut bench = BenchScene::bare(minute.bench.clone(), heading);
    bench.remark = words::measured(&minute.bench, &text);
    bench.pointer.pressed = Some((0, scene.pushed.depth(DeskButton::Wide)));
    bench.keys.push(Key {
        label: key,
        action: (stage != Stage::Guessing).then_some(Action::Desk(DeskButton::Wide)),
    });
    match stage {
        Stage::Guessing => {
            bench.cover = Some(Cover::Guess);
            bench.keeps_a_secret = true;
            bench.choices = GUESSES.map(|(key, _)| text.get(key)).to_vec();
        }
        Stage::Revealed => bench.guesses.push(minute.guess),
        _ => {}
    }
    bench.is_solved = minute.guess.answer.is_some();
    scene.show(bench, Caption { title, body });
    scene.sheet = Sheet::dock(vec![Row::of([text.button("menu-back", Action::Back)])]);
    scene.activity.moving = minute.bench.is_moving();
    scene.activity.performing = minute.bench.is_moving();
}
