//! A table of the fair as a question of a set. The game runs as it always does; this notes how it
//! went, and leads on to the next question in place of the next table.

use super::commands::{OpenTable, PupilCommand, Screen, ScreenCommand};
use super::pupil::SetRun;
use crate::class::{Item, TableRecord};
use crate::fair::{TABLES, Table};
use crate::game::Side;
use crate::gui::canvas::Layout;
use crate::gui::model::{
    Action, ActionQueue, Compose, Dispatch, Form, GameNews, GameSession, Handle, Mode, ModeCommand,
    Notices, Pending, Row, Scene, Wording, Write,
};
use crate::gui::modes::home::{self, HomePage, MainMenu};
use crate::gui::modes::play::{self, PlayCommand};
use crate::gui::modes::qubits::{self, OpenQubitTable, QubitCommand, QubitGameEnded, QubitSession};
use crate::gui::prelude::*;
use crate::qubits::Table as QubitTable;

/// Follows the opening of a table, where someone else may have left a game half played.
#[derive(Debug, Clone, PartialEq)]
struct ClearTable;

impl ModeCommand for ClearTable {}

pub fn plugin(app: &mut App) {
    let withhold = withhold_clicker.run_if(is_at_table).run_if(home::is_open);
    app.add_observer(open)
        .add_systems(Compose, withhold.after(Write::Mode).before(Write::Page))
        .add_observer(note_result)
        .add_observer(note_qubit_result)
        .add_systems(
            Dispatch,
            reinterpret.run_if(is_at_table).in_set(Handle::Wrap),
        )
        .add_systems(
            Update,
            note_qubit_help.run_if(is_at_table).in_set(Step::Advance),
        )
        .add_systems(
            Compose,
            write_over
                .run_if(is_at_table)
                .after(Write::Wrap)
                .before(Write::Finish),
        );
}

impl SetRun {
    fn is_at(&self, table: Option<u8>) -> bool {
        table.is_some_and(|table| self.item() == Some(&Item::Table(table)))
    }

    /// Once a table is solved, playing on there changes nothing.
    fn note(&mut self, change: impl FnOnce(&mut TableRecord)) {
        let record = self.work.tables.entry(self.work.at).or_default();
        if !record.solved {
            change(record);
        }
    }
}

fn is_at_table(
    (run, mode): (Option<Res<SetRun>>, Res<State<Mode>>),
    (nim, qubit_nim): (Res<GameSession>, Res<QubitSession>),
) -> bool {
    let table = match *mode.get() {
        play::MODE => nim.game().table(),
        qubits::MODE => qubit_nim.game.table().map(QubitTable::number),
        _ => None,
    };
    run.is_some_and(|run| run.is_at(table))
}

fn open(
    number: On<OpenTable>,
    (mut run, mut queue): (If<ResMut<SetRun>>, ResMut<ActionQueue>),
    mut commands: Commands,
) {
    let is_new = !run.work.tables.contains_key(&run.work.at);
    run.note(|_| ());
    match (Table::numbered(number.0), QubitTable::numbered(number.0)) {
        (Some(table), _) => {
            if is_new {
                queue.follow_with(ClearTable);
            }
            queue.follow_with(PlayCommand::Table(table));
        }
        (_, Some(table)) if is_new => commands.trigger(OpenQubitTable(table)),
        (_, Some(table)) => queue.follow_with(QubitCommand::Table(table)),
        (None, None) => {}
    }
}

/// Luck decides who wins at Qubit Nim, so the moves are judged and not the result.
fn note_qubit_result(
    end: On<QubitGameEnded>,
    mut run: If<ResMut<SetRun>>,
    (text, mut notices): (Res<Wording>, ResMut<Notices>),
) {
    if run.is_at(end.table) {
        run.note(|record| {
            record.solved = end.perfect;
            record.tries += 1;
            if !end.perfect {
                notices.post(text.get("class-play-better"));
            }
        });
    }
}

/// Help counts as soon as it is given, so that starting again does not hide it.
fn note_qubit_help(mut run: ResMut<SetRun>, session: Res<QubitSession>) {
    let game = &session.game;
    let help = game.hints().max(u32::from(game.helped()));
    let noted = run.work.tables.get(&run.work.at).map_or(0, |it| it.hints);
    if run.is_at(game.table().map(QubitTable::number))
        && help > noted
        && !run.work.is_solved(run.work.at)
    {
        run.note(|record| record.hints = help);
    }
}

fn note_result(news: On<GameNews>, mut run: If<ResMut<SetRun>>) {
    if let GameNews::Finished { game, .. } = &*news
        && run.is_at(game.table())
    {
        run.note(|record| {
            record.solved = game.winner() == Some(Side::Player);
            record.tries += 1;
            // Taking a move back is help too.
            record.hints = record.hints.max(u32::from(game.helped()));
        });
    }
}

fn reinterpret(
    (mut pending, mut queue): (ResMut<Pending>, ResMut<ActionQueue>),
    (mut run, session): (ResMut<SetRun>, Res<GameSession>),
) {
    // A clicker plays the best moves, so only a teacher may use one.
    if run.trial.is_none() {
        pending.0.take_if(|it| matches!(it, Action::Clicker(_)));
    }
    if pending.take(&QubitCommand::Next.into()) {
        return queue.follow_with(match run.work.is_solved(run.work.at) {
            true => PupilCommand::Next.into(),
            false => Action::NewGame,
        });
    }
    let is_nim = run.is_at(session.game().table());
    let Some(action) = pending.0.as_ref().filter(|_| is_nim) else {
        return;
    };
    let is_done = run.work.is_solved(run.work.at) && session.over_for().is_some();
    if action.command() == Some(&ClearTable) && !session.game().history().is_empty() {
        queue.follow_with(Action::NewGame);
    } else if *action == Action::Hint && session.awaits_person() && session.hint_step().is_none() {
        run.note(|record| record.hints += 1);
    } else if let Some(&PlayCommand::Table(table)) = action.command()
        && is_done
        && !run.is_at(Some(table.number()))
    {
        pending.0 = None;
        queue.follow_with(PupilCommand::Next);
    }
}

fn withhold_clicker(mut main: ResMut<MainMenu>, run: Res<SetRun>) {
    for row in &mut main.rows {
        if let (Row::Controls(_, controls), None) = (row, &run.trial) {
            controls.retain(|it| !matches!(it.action(), Some(Action::Clicker(_))));
        }
    }
    main.rows
        .retain(|row| !matches!(row, Row::Controls(_, controls) if controls.is_empty()));
}

fn write_over(mut scene: ResMut<Scene>, run: Res<SetRun>, text: Res<Wording>, layout: Res<Layout>) {
    scene.address = run.address();
    if scene.cabinet.wide_button == "desk-next-table" {
        // The fair's own words suggest where else to go.
        if matches!(run.item(), Some(Item::Table(..=TABLES))) {
            scene.picture.caption.body = text.get("class-table-won");
        }
        scene.cabinet.wide_button = match run.work.is_solved(run.work.at) {
            true => run.onward(),
            false => "desk-play-again",
        };
    }
    let sheet = &mut scene.sheet;
    let (Form::Dock, Some(Row::Controls(_, dock))) = (sheet.form, sheet.rows.last_mut()) else {
        return;
    };
    let questions = text.button("class-questions", ScreenCommand::Show(Screen::Questions));
    if run.work.is_solved(run.work.at) {
        *dock = vec![
            text.button("dock-menu", Action::open(HomePage::Main)),
            questions,
            text.button(run.onward(), PupilCommand::Next)
                .primary()
                .wide(1.6),
        ];
    } else if !layout.phone {
        dock.insert(dock.len().min(1), questions.wide(1.3));
    }
}
