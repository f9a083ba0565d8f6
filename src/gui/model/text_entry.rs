//! Text that people type, copy and paste. A desktop types into a page of the menu. A web page has a
//! real text box instead, which brings up a phone's keyboard.

use super::ActionQueue;
use super::action::{Action, ModeCommand, ModePage, Pending};
use super::dispatch::{Compose, Dispatch, Handle, Write};
use super::menu::Menu;
use super::scene::Scene;
use super::sheet::{Form, Row, Sheet};
use super::wording::Wording;
use crate::class::TooLong;
use crate::gui::prelude::*;

/// Asks for one line of text.
#[derive(Event, Debug, Clone)]
pub struct AskText {
    /// The key of the words that ask. The answer carries it too.
    pub title: &'static str,
    pub value: String,
    /// The most characters that the answer may have.
    pub most: usize,
}

#[derive(Event, Debug)]
pub struct TextGiven {
    pub title: &'static str,
    pub value: String,
}

#[derive(Event)]
pub struct CopyText(pub String);

/// Asks for whatever is on the clipboard.
#[derive(Event)]
pub struct AskPaste;

#[derive(Event)]
pub struct TextPasted(pub String);

/// Asks the platform to show the teachers' pages. A desktop's copy links to `site`.
#[derive(Event)]
pub struct OpenTeachersPages {
    pub site: Option<String>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Typing {
    Add(String),
    Erase,
    Paste,
    Finish,
}

impl ModeCommand for Typing {
    fn keeps_page_open(&self) -> bool {
        true
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct TypingPage;

impl ModePage for TypingPage {}

#[derive(Resource)]
struct Typed(AskText);

impl AskText {
    /// Why `value` will not do, if it is too long.
    pub fn refusal(&self, text: &Text) -> Option<String> {
        let (length, most) = (self.value.trim().chars().count(), self.most);
        (length > most).then(|| text.too_long(TooLong { length, most }))
    }
}

pub fn plugin(app: &mut App) {
    if cfg!(target_family = "wasm") {
        return;
    }
    let is_open = |menu: Res<Menu>| menu.page() == Some(TypingPage);
    app.add_observer(open)
        .add_observer(paste)
        .add_systems(Dispatch, apply.in_set(Handle::Common))
        .add_systems(Compose, write.run_if(is_open).in_set(Write::Page));
}

fn open(ask: On<AskText>, mut menu: ResMut<Menu>, mut commands: Commands) {
    commands.insert_resource(Typed(ask.clone()));
    menu.open(TypingPage);
}

fn paste(pasted: On<TextPasted>, menu: Res<Menu>, mut queue: ResMut<ActionQueue>) {
    if menu.page() == Some(TypingPage) {
        queue.follow_with(Typing::Add(pasted.0.replace(char::is_whitespace, " ")));
    }
}

fn apply(
    (mut pending, mut queue): (ResMut<Pending>, ResMut<ActionQueue>),
    (typed, text): (Option<ResMut<Typed>>, Res<Wording>),
    mut commands: Commands,
) {
    let command = pending.take_command();
    if command == Some(Typing::Paste) {
        commands.trigger(AskPaste);
    }
    let Some(mut typed) = typed else { return };
    let ask = &mut typed.0;
    match command {
        Some(Typing::Add(more)) => {
            // There is room to go past the limit, so that a long paste is refused and not cut to fit.
            let room = (ask.most + 20).saturating_sub(ask.value.chars().count());
            ask.value
                .extend(more.chars().filter(|it| !it.is_control()).take(room));
        }
        Some(Typing::Erase) => _ = ask.value.pop(),
        Some(Typing::Finish) if ask.refusal(&text).is_none() => {
            let (title, value) = (ask.title, ask.value.clone());
            commands.trigger(TextGiven { title, value });
            queue.follow_with(Action::Back);
        }
        Some(Typing::Finish | Typing::Paste) | None => {}
    }
}

fn write(mut scene: ResMut<Scene>, typed: If<Res<Typed>>, text: Res<Wording>) {
    let ask = &typed.0.0;
    let (refusal, length) = (ask.refusal(&text), ask.value.chars().count());
    let done = text.button("keypad-done", Typing::Finish).primary();
    let rows = vec![
        Row::Field(
            format!("{}|", ask.value),
            if ask.most > 100 { 3.5 } else { 1.2 },
        ),
        Row::Words(refusal.clone().unwrap_or_else(|| {
            say!(
                text,
                "class-typing-length",
                length = length,
                most = ask.most
            )
        })),
        Row::of([done.enabled(refusal.is_none())]),
        Row::Gap,
        Row::of([text.button("menu-back", Action::Back)]),
    ];
    scene.sheet = Sheet::new(Form::Column, text.get(ask.title), rows);
    scene.sheet.one_column = true;
}
