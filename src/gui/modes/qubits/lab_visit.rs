//! A visit to the lab's task that shows a table's idea. It comes back after a restart.

use serde::{Deserialize, Serialize};

use super::commands::QubitCommand;
use crate::gui::model::{Resumed, Storage};
use crate::gui::modes::lab::{Errand, Lab};
use crate::gui::prelude::*;
use crate::lab::SavedAttempt;
use crate::store::Place;

const BACK: &str = "qubits-back-from-lab";

pub fn plugin(app: &mut App) {
    app.add_observer(reopen)
        .add_systems(Update, keep.in_set(Step::Report));
}

pub fn errand(task: usize) -> Errand {
    Errand::visit(task, BACK, QubitCommand::Enter.into())
}

#[derive(PartialEq, Serialize, Deserialize)]
struct LabVisit {
    task: usize,
    attempt: SavedAttempt,
}

impl Place for Option<LabVisit> {
    const KIND: &'static str = "qubits-lab-visit";
    const IS_PER_TAB: bool = true;
}

fn keep(lab: Res<Lab>, storage: Res<Storage>, mut kept: Local<Option<Option<LabVisit>>>) {
    let is_ours = (lab.errand.as_ref()).is_some_and(|errand| errand.onward.0 == BACK);
    let visit = lab.number().filter(|_| is_ours).map(|task| LabVisit {
        task,
        attempt: lab.attempt.saved(),
    });
    if kept.as_ref() != Some(&visit) {
        storage.keep("", &visit);
        *kept = Some(visit);
    }
}

fn reopen(_: On<Resumed>, storage: Res<Storage>, mut commands: Commands) {
    if let Some(visit) = storage.recall::<Option<LabVisit>>("").flatten() {
        commands.trigger(Errand {
            resume: Some(visit.attempt),
            ..errand(visit.task)
        });
    }
}
