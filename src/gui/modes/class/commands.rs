//! What the class's screens and pages can be asked to do. Every command works from any mode.

use crate::class::Item;
use crate::gui::model::{EnterMode, Mode, ModeCommand, ModePage};
use crate::gui::prelude::*;
use crate::lab::TileKind;

pub const MODE: Mode = Mode("class");

/// What the class mode shows. The first two are a pupil's.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum Screen {
    Questions,
    Code,
    #[default]
    Set,
    Qr,
    Table,
    Guesses,
}

#[derive(Resource, Debug, Default)]
pub struct OpenScreen {
    pub screen: Screen,
    /// The page of a screen that needs several, from 0.
    pub leaf: usize,
    /// The card that the keys are on.
    pub cursor: Option<usize>,
}

pub fn show(commands: &mut Commands, screen: Screen) {
    commands.insert_resource(OpenScreen {
        screen,
        ..OpenScreen::default()
    });
    commands.trigger(EnterMode(MODE));
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ScreenCommand {
    Show(Screen),
    Leaf(usize),
}

impl ModeCommand for ScreenCommand {}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PupilCommand {
    /// Goes to the question at this place or, past the last, to the hand-in page.
    Go(usize),
    Next,
    AskName,
    CopyCode,
    SaveCode,
    StartClean,
    EndTrial,
}

impl ModeCommand for PupilCommand {}

/// Goes to the table with this number, as the question in hand.
#[derive(Event)]
pub struct OpenTable(pub u8);

#[derive(Debug, Clone, PartialEq)]
pub enum SetCommand {
    /// Adds a task or a table, or takes it out again.
    Toggle(Item),
    Swap(usize, usize),
    Remove(usize),
    RemoveAll,
    Try,
    CopyLink,
    ShowQr,
    AskSite,
    CopyCommand,
    Lessons,
}

impl ModeCommand for SetCommand {
    fn keeps_page_open(&self) -> bool {
        matches!(self, Self::Toggle(_) | Self::Swap(..) | Self::Lessons)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum MakerCommand {
    /// Opens the page on the track of free play.
    Open,
    Predict(usize),
    Build,
    Allow(TileKind),
    AskPrompt,
    Try,
    /// Comes back to the page from that trial.
    Return,
    AddToSet,
    StartSet,
}

impl ModeCommand for MakerCommand {
    fn keeps_page_open(&self) -> bool {
        !matches!(self, Self::Try | Self::AddToSet | Self::StartSet)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ResultsCommand {
    Paste,
    OpenFile,
    HideNames(bool),
    SortByNeed(bool),
    SaveCsv,
    NextSet,
    Forget,
}

impl ModeCommand for ResultsCommand {}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ClassPage {
    Teachers,
    /// The three tabs of Add questions.
    Tasks,
    Tables,
    Own,
    /// The question at this place of the set.
    Question(usize),
    Site,
    Maker,
    NextPupil,
    /// The codes that need a look, from this one on.
    Remarks(usize),
}

impl ModePage for ClassPage {}
