use super::*;
use crate::quantum::{Generator, generator};
use crate::rules::{Move, Source};

pub struct Learner {
    pub attempt: Attempt,
    pub generator: Generator,
}

impl Learner {
    pub fn at(task: usize, seed: u64) -> Self {
        let mut generator = generator(Some(seed));
        let attempt = Attempt::at_task(task, &mut generator).unwrap();
        Self { attempt, generator }
    }

    pub fn wait(&mut self) {
        self.attempt.advance(60.0);
        self.attempt.wait(60.0, &mut self.generator);
    }

    pub fn build(&mut self, tiles: &[Tile]) -> bool {
        let (step, lamps) = (
            self.attempt.step().unwrap(),
            self.attempt.bench.track().lamps(),
        );
        let track = Track::fitting(lamps, [&step.given, tiles].concat());
        let is_taken = self.attempt.edit(track, &mut self.generator);
        self.wait();
        is_taken
    }

    pub fn run(&mut self) {
        self.attempt.run_once(&mut self.generator);
        self.wait();
    }

    pub fn go_on(&mut self) {
        self.attempt.go_on(&mut self.generator);
    }

    pub fn predict(&mut self, chance: f64) {
        (0..2).for_each(|question| self.attempt.guess(question, chance));
        self.attempt.reveal();
        self.wait();
    }

    fn play_duel(&mut self) {
        while !self.attempt.has_passed() {
            let rounds = match self.attempt.duel().unwrap().marked().count() {
                1 => 2,
                _ => 1,
            };
            self.build(search(Patterns::default(), rounds).tiles());
            self.run();
            self.wait();
            self.attempt.retry();
        }
    }
}

#[test]
fn every_task_can_be_solved_and_is_reported_once_at_its_end() {
    for (number, task) in (1..).zip(TASKS.iter()) {
        let mut learner = Learner::at(number, 1);
        for step in &task.steps {
            learner.go_on();
            learner.wait();
            assert_eq!(learner.attempt.take_solved(), None);
            match &step.ask {
                Ask::Build { example, .. } => {
                    assert!(learner.build(example));
                    learner.run();
                }
                Ask::Predict { .. } => learner.predict(0.9),
                Ask::Move => learner.attempt.play_by_hand(Move {
                    from: Source::Row(1),
                    take: 2,
                }),
                Ask::Duel => learner.play_duel(),
                Ask::Sheet => learner.attempt.switch(Lamp(1), false),
                Ask::Rounds => {
                    learner.attempt.deal(100, &mut learner.generator);
                    learner.wait();
                }
            }
            assert_eq!(learner.attempt.phase(), Phase::Passed, "task {number}");
        }
        assert_eq!(learner.attempt.take_solved(), Some(number));
        learner.run();
        assert_eq!(learner.attempt.take_solved(), None);
    }
}

#[test]
fn nothing_uncovers_the_bars_before_every_guess_is_made() {
    let mut learner = Learner::at(3, 1);
    learner.attempt.guess(0, 0.5);
    learner.attempt.reveal();
    learner.attempt.run_many(100, &mut learner.generator);
    learner.run();
    assert!(!learner.build(&[]));
    let Attempt { bench, .. } = &learner.attempt;
    assert!(learner.attempt.is_covered() && bench.tally().is_none() && bench.collapse().is_none());

    learner.predict(0.5);
    learner.attempt.guess(0, 0.0);
    let verdicts = learner
        .attempt
        .guesses()
        .iter()
        .map(|guess| guess.is_right());
    assert_eq!(verdicts.collect::<Vec<_>>(), [false, true]);
}

#[test]
fn the_twin_is_predicted_from_the_look_that_was_shown() {
    let mut seen = Vec::new();
    for seed in 0..8 {
        let mut learner = Learner::at(7, seed);
        learner.build(track(2, "h2 cx21").tiles());
        learner.go_on();
        let first = learner.attempt.bench.trace().chance_lit(Lamp(1), 3);
        learner.predict(first);
        learner.attempt.run_many(100, &mut learner.generator);
        learner.wait();
        assert!(learner.attempt.guesses()[0].is_right());
        seen.push(first.round());
    }
    assert!(seen.contains(&0.0) && seen.contains(&1.0));
}

#[test]
fn a_sealed_mark_covers_the_bars_until_the_run_is_over_and_then_replays_them() {
    let mut learner = Learner::at(10, 4);
    learner.build(search(Patterns::default(), 1).tiles());
    assert!(learner.attempt.is_covered() && !learner.attempt.fell_short());
    learner.attempt.run_many(100, &mut learner.generator);
    assert!(learner.attempt.bench.tally().is_none() && learner.attempt.told_secret().is_none());
    learner.run();
    assert!(learner.attempt.is_covered() && learner.attempt.fell_short());
    assert!(learner.attempt.found().is_some() && learner.attempt.told_secret().is_some());
    learner.attempt.wait(60.0, &mut learner.generator);
    assert!(!learner.attempt.is_covered() && learner.attempt.bench.is_moving());
    assert_eq!(learner.attempt.bench.cursor(), 3.0);
    assert_near(
        &[learner.attempt.chance_of_finding().unwrap()],
        &[25.0 / 32.0],
    );

    learner.build(search(Patterns::default(), 2).tiles());
    assert!(learner.attempt.is_covered() && !learner.attempt.has_passed());
}

#[test]
fn a_task_takes_only_its_own_tiles_and_keeps_its_given_ones() {
    assert!(!Learner::at(4, 1).build(&[Tile::Flip(Lamp(1))]));
    let Learner {
        mut attempt,
        mut generator,
    } = Learner::at(11, 1);
    assert!(!attempt.edit(track(3, "h1 h2"), &mut generator));
    assert!(attempt.edit(track(3, "h1 h2 h3 mark1"), &mut generator));
    assert!(attempt.undo(false, &mut generator) && !attempt.undo(false, &mut generator));
    assert!(attempt.undo(true, &mut generator));
    assert_eq!(attempt.bench.track().to_string(), "h1 h2 h3 mark1");
}

#[test]
fn a_collapse_stays_until_the_lamps_are_prepared_again() {
    let mut generator = generator(Some(1));
    let mut bench = Bench::new(track(3, "h1 h2 h3"));
    let mut look = |bench: &mut Bench| {
        bench.run_once(&mut generator);
        bench.advance(f32::INFINITY);
        bench.collapse().unwrap().pattern
    };
    let first = look(&mut bench);
    assert!(!bench.seek(1) && !bench.hold_at(0.5) && !bench.replay_tile(0));
    assert!((0..20).all(|_| look(&mut bench) == first));
    assert!((0..20).any(|_| {
        bench.prepare();
        assert_eq!((bench.cursor(), bench.collapse()), (0.0, None));
        look(&mut bench) != first
    }));
}

#[test]
fn a_tally_adds_up_until_the_track_changes() {
    let mut generator = generator(Some(1));
    let mut bench = Bench::new(track(1, "x1"));
    bench.run_many(100, None, &mut generator);
    bench.run_many(1000, None, &mut generator);
    bench.advance(f32::INFINITY);
    assert_eq!(bench.tally().unwrap().counts(), [0, 1100]);
    bench.change(track(1, "x1 x1"));
    assert_eq!(bench.tally(), None);
}
