//! Tasks that another mode sends the learner to.

use super::task;
use crate::gui::model::{Action, Clicker};
use crate::gui::modes::lab::{Errand, ErrandProgress, LabCommand, MODE, Subject};
use crate::gui::modes::play::{self, PlayCommand};
use crate::gui::prelude::*;
use crate::gui::tests::rig::Rig;
use crate::lab::{Lamp, Question, SavedAttempt, Task, Track};

#[derive(Resource, Default)]
struct Latest(Option<SavedAttempt>);

fn send(rig: &mut Rig, errand: Errand) {
    rig.app.world_mut().trigger(errand);
    rig.app.world_mut().flush();
    rig.rest();
    rig.settle();
    rig.frame();
}

#[test]
fn a_visit_starts_fresh_leads_back_and_leaves_the_learners_own_track() {
    let mut rig = Rig::new(task(4));
    rig.type_in("1 2");
    send(
        &mut rig,
        Errand::visit(4, "menu-continue", PlayCommand::Enter.into()),
    );
    assert_eq!(rig.track(), "");
    rig.type_in("1 2 1");
    assert_eq!(rig.solved(), [4]);
    rig.tap_on("Continue");
    assert!(rig.is_in(play::MODE));
    rig.act(LabCommand::Enter);
    assert!(rig.is_in(MODE) && rig.track() == "h1 z1");
}

#[test]
fn an_own_task_reports_its_answers_and_resumes_from_them() {
    let mut rig = Rig::new(task(1));
    let note =
        |news: On<ErrandProgress>, mut latest: ResMut<Latest>| latest.0 = Some(news.0.clone());
    rig.app.init_resource::<Latest>().add_observer(note);
    let track = Track::parse(None, "h1 z1 h1").unwrap();
    let errand = Errand {
        subject: Subject::Own {
            task: Task::prediction(&track, vec![Question::Lit(Lamp(1))]),
            title: "Homework".into(),
            prompt: "Think of { $task } 4.".into(),
        },
        heading: Some("Question 2 of 5".into()),
        back: None,
        ..Errand::visit(0, "menu-continue", PlayCommand::Enter.into())
    };
    send(&mut rig, errand.clone());
    assert!(rig.shows("QUESTION 2 OF 5") && rig.shows("Think of { $task } 4."));
    rig.act(Action::Clicker(Clicker::Present));
    assert!(!rig.scene().layout.presenting);
    rig.act(Action::Hint);
    rig.type_in("3 !");
    let saved = rig.get::<Latest>().0.clone().unwrap();
    let (answers, first) = (&saved.answers, saved.answers.first_guesses[0]);
    assert_eq!(
        (answers.solved, answers.hints, first.chance),
        (true, 1, 0.5)
    );
    assert!(!first.is_right() && rig.solved().is_empty());
    let resume = Some(saved);
    send(&mut rig, Errand { resume, ..errand });
    assert!(rig.shows("NOT WHAT YOU GUESSED"));
    rig.type_in(">");
    assert!(rig.is_in(play::MODE));
}
