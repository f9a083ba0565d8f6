//! What an attempt remembers: its answers for a teacher, and its place for a restart.

use super::attempts::Learner;
use super::*;
use crate::quantum::generator;

fn resumed(number: usize, saved: &SavedAttempt) -> Attempt {
    let mut generator = generator(Some(99));
    let mut attempt = Attempt::at_task(number, &mut generator).unwrap();
    let json = serde_json::to_string(saved).unwrap();
    attempt.resume(&serde_json::from_str(&json).unwrap(), &mut generator);
    attempt
}

#[test]
fn a_clicker_solves_every_task_and_each_stop_on_the_way_can_be_resumed() {
    for number in 1..=TASKS.len() {
        let mut learner = Learner::at(number, 2);
        let mut clicks = 0;
        while learner.attempt.show_next(&mut learner.generator) {
            learner.wait();
            learner.wait();
            let (was, is) = (&learner.attempt, resumed(number, &learner.attempt.saved()));
            assert_eq!(is.answers(), was.answers(), "task {number}");
            // A miss in the duel comes back with the relay machine's answer made.
            if !matches!(was.phase(), Phase::Shot(_)) {
                assert_eq!(
                    (is.step(), is.phase()),
                    (was.step(), was.phase()),
                    "task {number}"
                );
                assert_eq!(
                    is.bench.track().written(" "),
                    was.bench.track().written(" ")
                );
                assert_eq!(is.duel().map(Duel::moves), was.duel().map(Duel::moves));
                assert_eq!(is.guesses(), was.guesses(), "task {number}");
                assert_eq!(
                    is.booths().map(Booths::score),
                    was.booths().map(Booths::score)
                );
            }
            clicks += 1;
            assert!(clicks < 200, "task {number}");
        }
        assert_eq!(learner.attempt.take_solved(), Some(number));
        assert_eq!(
            resumed(number, &learner.attempt.saved()).take_solved(),
            None
        );
    }
}

#[test]
fn first_guesses_hints_and_tries_are_counted_once_each() {
    let mut learner = Learner::at(7, 1);
    learner.attempt.note_hint();
    learner.attempt.note_hint();
    learner.build(track(2, "h1 h2").tiles());
    learner.run();
    learner.run();
    learner.build(track(2, "h1 cx12").tiles());
    for chance in [0.3, 0.5] {
        learner.go_on();
        learner.predict(chance);
        learner.predict(1.0);
    }
    let answers = learner.attempt.answers();
    let guesses = answers
        .first_guesses
        .iter()
        .map(|it| (it.chance, it.is_right()));
    assert_eq!(
        Vec::from_iter(guesses),
        [(0.3, false), (0.5, false), (0.5, true)]
    );
    assert_eq!(TASKS[6].questions().len(), 3);
    assert_eq!((answers.solved, answers.hints, answers.tries), (true, 1, 4));
}

#[test]
fn a_teachers_own_tasks_are_judged_like_the_others() {
    let mut generator = generator(Some(1));
    let task = Task::prediction(&track(1, "h1 z1 h1"), vec![Question::Lit(Lamp(1))]);
    let attempt = Attempt::own(task, &mut generator);
    let mut learner = Learner { attempt, generator };
    assert!(learner.attempt.is_covered());
    learner.predict(0.95);
    assert!(
        learner.attempt.answers().solved && learner.attempt.answers().first_guesses[0].is_right()
    );
    assert_eq!(learner.attempt.take_solved(), None);

    let task = Task::building(
        2,
        vec![0.0, 0.5, 0.0, 0.5],
        vec![TileKind::Flip, TileKind::Spread],
    );
    learner.attempt = Attempt::own(task, &mut learner.generator);
    assert!(!learner.build(track(2, "h1 cx12").tiles()));
    assert!(learner.build(track(2, "h1").tiles()) && !learner.attempt.has_passed());
    assert!(learner.build(track(2, "x2 h1").tiles()) && learner.attempt.answers().solved);
}

#[test]
fn a_place_that_does_not_fit_its_task_gives_a_working_attempt() {
    for json in [
        r#"{"step":99}"#,
        r#"{"tiles":"h9 nonsense","secret":200,"found":77,"has_run":true}"#,
        r#"{"step":1,"tiles":"","guesses":[7,null,-1,0.5],"moves":[[9,9]],"passed":"x3"}"#,
        r#"{"step":2,"score":{"rounds":1,"by_sheet":4294967295,"by_lamps":9}}"#,
    ] {
        for number in 1..=TASKS.len() {
            let attempt = resumed(number, &serde_json::from_str(json).unwrap());
            let mut learner = Learner {
                attempt,
                generator: generator(Some(1)),
            };
            let is_over = |_| {
                learner.wait();
                !learner.attempt.show_next(&mut learner.generator)
            };
            assert!((0..300).any(is_over), "task {number}: {json}");
        }
    }
}

#[test]
fn a_tasks_link_holds_its_track_but_not_its_secret() {
    let sealed = search(Patterns::only(5), 1);
    assert_eq!(sealed.written(","), "h1,h2,h3,sealed,amplify");
    let read = Track::parse_for_task(10, "h1,h2,h3,sealed,amplify").unwrap();
    assert_eq!(read.sealing(Patterns::only(5)), sealed);
    assert_eq!(
        Track::parse_for_task(4, "x1"),
        Err(TrackError::NotForTask(4))
    );
    assert!(Track::parse(None, "sealed").is_err());
}
