//! The illustrated story of the machine, a page at a time.

use super::home::{HomePage, ListMode};
use crate::gui::model::{
    Action, Cabinet, Clicker, Compose, DeskButton, Direction, Dispatch, EnterMode, Handle,
    LeaveMode, Menu, Mode, ModeCommand, Pending, Row, Scene, Sheet, Wording, Write,
};
use crate::gui::prelude::*;
use crate::gui::show::StoryPage;

pub const MODE: Mode = Mode("story");
/// A picture that nobody turns comes to rest, so that the window can sleep.
const LONGEST_SECONDS: f32 = 126.0;
/// The moment of each picture that is shown when motion is reduced.
const STILL_SECONDS: f32 = 6.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum StoryCommand {
    Enter,
    Back,
    /// The next page, or after the last one the game.
    Next,
}

impl ModeCommand for StoryCommand {}

#[derive(Resource, Default)]
struct Reading {
    page: usize,
    seconds: f32,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Reading>()
        .list_mode(MODE, "story-name", StoryCommand::Enter)
        .add_systems(Dispatch, apply.in_set(Handle::Mode))
        .add_systems(Update, advance.run_if(in_state(MODE)).in_set(Step::Advance))
        .add_systems(Compose, compose.run_if(in_state(MODE)).in_set(Write::Mode));
}

fn command_for(action: &Action) -> Option<StoryCommand> {
    match action {
        Action::Navigate(Direction::Left) | Action::Clicker(Clicker::Step { forward: false }) => {
            Some(StoryCommand::Back)
        }
        Action::Navigate(Direction::Right)
        | Action::Clicker(Clicker::Step { forward: true })
        | Action::Desk(DeskButton::Wide)
        | Action::Confirm
        | Action::Choose
        | Action::Skip => Some(StoryCommand::Next),
        _ => None,
    }
}

fn apply(
    mut pending: ResMut<Pending>,
    mut reading: ResMut<Reading>,
    mode: Res<State<Mode>>,
    mut commands: Commands,
) {
    let by_key = (pending.0.as_ref().and_then(command_for)).filter(|_| *mode == MODE);
    let page = match pending.take_command().or(by_key) {
        Some(StoryCommand::Enter) => {
            commands.trigger(EnterMode(MODE));
            0
        }
        Some(StoryCommand::Back) => reading.page.saturating_sub(1),
        Some(StoryCommand::Next) if reading.page + 1 < StoryPage::ALL.len() => reading.page + 1,
        Some(StoryCommand::Next) => {
            pending.0 = None;
            return commands.trigger(LeaveMode);
        }
        None => return,
    };
    *reading = Reading { page, seconds: 0.0 };
}

fn advance(time: Res<Time>, menu: Res<Menu>, mut reading: ResMut<Reading>) {
    if !menu.is_open() {
        reading.seconds = (reading.seconds + time.delta_secs()).min(LONGEST_SECONDS);
    }
}

fn compose(mut scene: ResMut<Scene>, reading: Res<Reading>, menu: Res<Menu>, text: Res<Wording>) {
    let page = StoryPage::ALL[reading.page];
    let seconds = match scene.reduced_motion {
        true => STILL_SECONDS,
        false => reading.seconds,
    };
    let onward = match reading.page + 1 < StoryPage::ALL.len() {
        true => "dock-next",
        false => "door-play",
    };
    scene.cabinet = Cabinet {
        legend: None,
        wide_button: onward,
        wide_button_invites: true,
        ..Cabinet::showing(&page.position(seconds))
    };
    scene.picture = page.picture(seconds, &text);
    scene.activity.moving = !menu.is_open() && !scene.reduced_motion && seconds < LONGEST_SECONDS;
    scene.sheet = Sheet::dock(vec![Row::of([
        text.button("dock-menu", Action::open(HomePage::Main)),
        (text.button("menu-back", StoryCommand::Back)).enabled(reading.page > 0),
        text.button(onward, StoryCommand::Next).primary().wide(2.0),
    ])]);
}
