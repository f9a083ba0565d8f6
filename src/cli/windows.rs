//! The commands that open a window. Every option is checked before one opens.

use super::args::{ClassArgs, DemoArgs, KioskArgs, LabArgs, PlayArgs, QubitsArgs, WindowArgs};
use super::failure::{Failure, Result, tell};
use super::{boards, kiosk};
use crate::events::EventSink;
use crate::fair::Table;
use crate::gui::{
    self, GuiError, KioskOpening, LabOpening, Launch, Opening, PlayOpening, QubitsOpening,
    SetOpening, TeacherOpening, TourOpening,
};
use crate::qubits;
use crate::store::Store;

/// Opens the window, and returns when it closes.
pub fn open(launch: Launch) -> Result {
    Ok(gui::run(launch)?)
}

/// With no command: the front door, unless the options name a game.
pub fn door(args: &PlayArgs) -> Result<Launch> {
    let as_left = PlayOpening { setup: None };
    game(args, gui::DoorOpening::before(Box::new(as_left)))
}

pub fn play(args: &PlayArgs) -> Result<Launch> {
    game(args, gui::LastGameOpening::default())
}

/// The game that the options name, or else `otherwise`.
fn game(args: &PlayArgs, otherwise: impl Opening + 'static) -> Result<Launch> {
    let setup = args.setup()?;
    if let Some(setup) = &setup {
        setup.position()?.check_fits_window().map_err(|error| {
            Failure::bad_input(format!("{error}; `nimatron play --text` takes larger ones"))
        })?;
    }
    let store = Store::open(args.data.dir.as_deref());
    args.window.language.text(&store.languages_folder())?;
    let (window, seed) = (&args.window, args.machine.seed);
    if let Some(table) = args.table.and_then(qubits::Table::numbered) {
        return launch(QubitsOpening::Table(table), store, window, seed);
    }
    match args.table.and_then(Table::numbered) {
        Some(table) => launch(gui::TableOpening(Some(table)), store, window, seed),
        None if setup.is_some() => launch(PlayOpening { setup }, store, window, seed),
        None => launch(otherwise, store, window, seed),
    }
}

pub fn demo(args: &DemoArgs) -> Result<Launch> {
    args.rules.warn_if_rule_is_idle();
    let board = boards::from_words(&args.board)?;
    let is_chosen = board.is_some() || args.rules.game.is_some();
    let position = args.rules.position(board)?;
    position.check_start()?;
    position.check_fits_window()?;
    let brain = args.machine.options();
    brain.resolve(&position)?;
    args.window.language.usual_text()?;
    let opening = TourOpening {
        position: is_chosen.then_some(position),
        rule: args.rules.rule,
        chapter: args.chapter,
        brain,
        pace: args.window.pace,
        recording: args.record.is_some(),
    };
    Ok(Launch {
        record: args.record.clone(),
        ..launch(opening, Store::open(None), &args.window, args.machine.seed)?
    })
}

pub fn lab(args: &LabArgs) -> Result<Launch> {
    let opening = LabOpening {
        task: args.task,
        track: args.track()?,
    };
    let store = Store::open(args.data.dir.as_deref());
    args.window.language.text(&store.languages_folder())?;
    match args.set()? {
        Some(set) => {
            let name = args.class.name.clone().unwrap_or_default();
            launch(SetOpening::new(set, name), store, &args.window, args.seed)
        }
        None => launch(opening, store, &args.window, args.seed),
    }
}

pub fn class(args: &ClassArgs) -> Result<Launch> {
    let store = Store::open(args.data.dir.as_deref());
    args.window.language.text(&store.languages_folder())?;
    launch(
        TeacherOpening(args.tasks.clone()),
        store,
        &args.window,
        None,
    )
}

pub fn qubits(args: &QubitsArgs) -> Result<Launch> {
    let opening = match args.setup()? {
        Some(setup) => QubitsOpening::Free(Box::new(qubits::Match::new(setup, 0)?)),
        None => QubitsOpening::AsLeft,
    };
    let store = Store::open(args.data.dir.as_deref());
    args.window.language.text(&store.languages_folder())?;
    launch(opening, store, &args.window, args.seed)
}

/// A bad file does not keep the exhibit shut: it opens, and tells staff.
pub fn kiosk(args: &KioskArgs) -> Result<Launch> {
    let store = Store::open(args.data.dir.as_deref());
    let (mut config, error) = store.kiosk_config(args.config.as_deref());
    let brain = kiosk::apply_options(args, &store, &mut config)?;
    let mut problems = Vec::from_iter(error.map(|error| error.to_string()));
    problems.extend(kiosk::unknown_languages(&config, &store));
    problems.iter().for_each(|problem| tell("warning", problem));
    let opening = KioskOpening {
        config,
        problem: (!problems.is_empty()).then(|| problems.join("\n")),
        brain,
    };
    launch(opening, store, &args.window, args.machine.seed)
}

fn launch(
    opening: impl Opening + 'static,
    store: Store,
    window: &WindowArgs,
    seed: Option<u64>,
) -> Result<Launch> {
    let events = window.events.as_deref().map(EventSink::open).transpose();
    let events = events.map_err(Failure::bad_input)?;
    Ok(Launch {
        opening: Box::new(opening),
        store,
        record: None,
        size: window.window,
        fullscreen: window.fullscreen,
        mute: window.mute,
        language: window.language.tag.clone(),
        pace: window.pace,
        seed,
        events,
        refused: Vec::new(),
    })
}

impl From<GuiError> for Failure {
    fn from(error: GuiError) -> Self {
        match error.is_bad_input() {
            true => Self::bad_input(error),
            false => Self::other(error),
        }
    }
}
