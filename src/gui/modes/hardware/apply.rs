//! Opening and closing the page, what its controls do, and time passing for it.

use super::trouble::Answer;
use super::turn::{DeviceTurn, Mover, Stage, Subject};
use crate::gui::model::{
    Action, ActionQueue, DeskButton, Dispatch, ExportFiles, FileGiven, GameSession, Handle, Menu,
    ModeCommand, ModePage, Notices, Pending, PickFile, Scene, Settings, Storage, Wording,
};
use crate::gui::prelude::*;
use crate::gui::show::Experiment;
use crate::player::{CircuitKind, Plan, QasmVersion, Recipe};
use crate::store::{CountsWait, WaitingPage};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct HardwarePage;

impl ModePage for HardwarePage {}

#[derive(Debug, Clone, PartialEq)]
pub enum HardwareCommand {
    Open,
    Circuit(CircuitKind),
    Export,
    Pick,
    Read(FileGiven),
    /// Reads the file in question again.
    Answer(Answer),
    Skip,
}

impl ModeCommand for HardwareCommand {
    fn keeps_page_open(&self) -> bool {
        true
    }
}

#[derive(Resource, Default)]
pub struct Hardware {
    pub turn: Option<DeviceTurn>,
    /// The circuit that was exported last, to which counts of its position belong.
    pub exported: Option<Plan>,
    /// A file made the machine's last move, so its next turn waits for one too.
    is_opponent: bool,
    /// The name of the game that all this is about, and its wait as it was last stored.
    game: Option<String>,
    kept: Option<CountsWait>,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Hardware>()
        .add_systems(
            Dispatch,
            (
                wire_desk.after(Handle::Admit).before(Handle::Menu),
                note_export.in_set(Handle::Common),
                apply.in_set(Handle::Mode),
                (read_file, follow_page).chain().in_set(Handle::Leftover),
            ),
        )
        .add_systems(
            Update,
            (advance, recall_wait, follow_page, keep_wait)
                .chain()
                .in_set(Step::Advance),
        );
}

/// A file that no mode has taken is read as counts. Of several at once, only the last can be this
/// turn's.
fn read_file(mut pending: ResMut<Pending>, mut queue: ResMut<ActionQueue>) {
    if let Some(Action::File(file)) = pending
        .0
        .take_if(|action| matches!(action, Action::File(_)))
        && !queue.holds_a_file()
    {
        queue.follow_with(HardwareCommand::Read(file));
    }
}

/// The menu and the tour export circuits too, and their counts may come back through this page.
fn note_export(pending: Res<Pending>, scene: Res<Scene>, mut hardware: ResMut<Hardware>) {
    if pending.0 == Some(Action::Export)
        && let Some(Experiment::Turn(trial) | Experiment::Pair(_, [_, trial])) = scene.exportable()
    {
        hardware.exported = Some(trial.run.plan().clone());
    }
}

/// An open page would swallow the wide button.
fn wire_desk(mut pending: ResMut<Pending>, hardware: Res<Hardware>) {
    if let Some(turn) = &hardware.turn
        && pending.take(&Action::Desk(DeskButton::Wide))
    {
        pending.0 = Some(turn.next_step().into());
    }
}

impl DeviceTurn {
    /// What the wide button does.
    pub fn next_step(&self) -> HardwareCommand {
        match &self.stage {
            Stage::Showing { script, .. } if !script.is_over() => HardwareCommand::Skip,
            _ => HardwareCommand::Pick,
        }
    }
}

impl Hardware {
    /// Opens the page on the turn on screen. Counts that come unasked are of the circuit that was
    /// exported or is shown; otherwise the choice is the one that survives real hardware.
    fn open(&mut self, scene: &Scene, session: &GameSession, unasked: bool) -> Option<()> {
        let subject = Subject::on_screen(scene, session)?;
        let shown = scene.run.as_ref().filter(|_| unasked).map(|run| run.plan());
        let known =
            (self.exported.iter().chain(shown)).find(|plan| *plan.position() == subject.position);
        let recipe = known.map_or(Recipe::from(CircuitKind::Lean), Plan::recipe);
        self.turn = Some(DeviceTurn::new(subject, recipe).ok()?);
        Some(())
    }
}

fn apply(
    (mut pending, mut hardware, mut menu): (ResMut<Pending>, ResMut<Hardware>, ResMut<Menu>),
    (scene, session): (Res<Scene>, Res<GameSession>),
    (text, mut notices): (Res<Wording>, ResMut<Notices>),
    mut commands: Commands,
) {
    let Some(command) = pending.take_command::<HardwareCommand>() else {
        return;
    };
    if hardware.turn.is_none() {
        match hardware.open(&scene, &session, command != HardwareCommand::Open) {
            Some(()) => menu.open_alone(HardwarePage),
            None => notices.answer(text.get("hardware-no-turn")),
        }
    }
    let Some(mut turn) = hardware.turn.take() else {
        return;
    };
    match (command, &mut turn.stage) {
        (HardwareCommand::Circuit(circuit), _) => {
            hardware.turn = DeviceTurn::new(turn.subject, circuit.into()).ok();
            return;
        }
        (HardwareCommand::Export, _) => {
            let plan = hardware.exported.insert(turn.ideal.plan().clone());
            let files = vec![("circuit.qasm", plan.qasm(QasmVersion::Two))];
            commands.trigger(ExportFiles::about(plan.position(), files));
        }
        (HardwareCommand::Pick, _) => commands.trigger(PickFile),
        (HardwareCommand::Read(file), _) => turn.read(file, Answer::default(), &text),
        (HardwareCommand::Answer(answer), Stage::Troubled(file, _)) => {
            let file = file.clone();
            turn.read(file, answer, &text);
        }
        (HardwareCommand::Skip, Stage::Showing { script, .. }) => script.seek(f64::INFINITY),
        _ => {}
    }
    if matches!(turn.stage, Stage::Troubled(..)) {
        // The buttons have changed, so the focus starts again on the safest.
        menu.open(HardwarePage);
    }
    hardware.turn = Some(turn);
}

fn advance(
    (time, settings): (Res<Time>, Res<Settings>),
    (mut hardware, mut menu): (ResMut<Hardware>, ResMut<Menu>),
) {
    if let Some(turn) = &mut hardware.turn
        && let Stage::Showing { script, .. } = &mut turn.stage
    {
        // The user opened the file to watch this turn, so even the fastest pace shows it.
        script.advance(time.delta_secs_f64() * settings.speed().min(4.0));
        if script.is_over() && turn.subject.in_game.is_some() {
            menu.close();
        }
    }
}

/// Closing the page plays the file's move, if one is on show. The machine's next turn opens it again.
fn follow_page(
    (mut hardware, mut menu): (ResMut<Hardware>, ResMut<Menu>),
    (scene, mut session): (Res<Scene>, ResMut<GameSession>),
    text: Res<Wording>,
) {
    let is_open = menu.page() == Some(HardwarePage);
    match hardware.turn.take_if(|_| !is_open) {
        Some(turn) => {
            hardware.is_opponent = false;
            if let (Stage::Showing { run, .. }, Some((ply, mover))) =
                (turn.stage, turn.subject.in_game)
            {
                session.play_imported(ply, run, &text);
                hardware.is_opponent = mover != Mover::Person;
            }
        }
        None if is_open && hardware.turn.is_none() => menu.close(),
        None => {}
    }
    if hardware.is_opponent
        && scene.takes_counts
        && session.machine_is_moving()
        && !menu.is_open()
        && hardware.open(&scene, &session, false).is_some()
    {
        menu.open_alone(HardwarePage);
    }
}

/// Takes up the wait of a game that has just come on screen, before the machine can move in it.
fn recall_wait(
    (mut hardware, mut menu): (ResMut<Hardware>, ResMut<Menu>),
    (scene, session, storage): (Res<Scene>, Res<GameSession>, Res<Storage>),
) {
    let name = CountsWait::name(session.game());
    if hardware.game.as_ref() == Some(&name) {
        return;
    }
    hardware.is_opponent = false;
    if !scene.takes_counts || menu.is_open() && hardware.turn.is_none() {
        hardware.game = None;
        return;
    }
    hardware.game = Some(name);
    hardware.kept = (storage.personal()).and_then(|store| store.counts_wait(session.game()));
    let Some(wait) = hardware.kept else { return };
    hardware.is_opponent = wait.is_opponent;
    if let Some(page) = wait.page.filter(|_| hardware.turn.is_none())
        && let Some(subject) = Subject::on_screen(&scene, &session)
        && let Ok(turn) = DeviceTurn::new(subject, page.circuit.into())
    {
        hardware.exported = page.is_exported.then(|| turn.ideal.plan().clone());
        hardware.turn = Some(turn);
        menu.open_alone(HardwarePage);
    }
}

fn keep_wait(mut hardware: ResMut<Hardware>, session: Res<GameSession>, storage: Res<Storage>) {
    let turn = (hardware.turn.as_ref()).filter(|turn| turn.subject.in_game.is_some());
    let page = turn.map(|turn| WaitingPage {
        circuit: turn.ideal.plan().recipe().circuit,
        is_exported: hardware.exported.as_ref() == Some(turn.ideal.plan()),
    });
    let wait = CountsWait::new(session.game(), hardware.is_opponent, page);
    if hardware.game.is_some() && hardware.kept != wait {
        if let Some(store) = storage.personal() {
            store.keep_counts_wait(session.game(), wait);
        }
        hardware.kept = wait;
    }
}
