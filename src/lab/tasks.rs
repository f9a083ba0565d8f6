//! The twelve tasks. Their sentences are the `lab-task-N-…` lines of the language files.

use super::Tile::{Amplify, Flip, Link, Look, Mark, Sealed, Sign, Spread};
use super::{Goal, Lamp, Patterns, Question, Tile, TileKind as Kind, Track};

/// One task: a bench, the tiles on offer, and what is asked in turn.
#[derive(Debug, PartialEq)]
pub struct Task {
    pub lamps: usize,
    pub offered: &'static [Kind],
    /// Tiles that start the track and cannot be moved.
    pub given: &'static [Tile],
    /// Whether an ordinary coin stands beside the lamp.
    pub has_coin: bool,
    pub steps: &'static [Step],
}

/// One thing that a task asks.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Step {
    /// Build a track. `example` is one right answer, to follow the given tiles.
    Build {
        goal: Goal,
        example: &'static [Tile],
    },
    /// Predict what the track so far does with `added` at its end.
    Predict {
        added: &'static [Tile],
        questions: &'static [Question],
        /// Whether the learner sees what the added Look finds before guessing.
        peeks: bool,
    },
    /// Win a [`Duel`](super::Duel).
    Duel,
}

impl Task {
    /// The task with this number, counted from 1.
    pub fn numbered(number: usize) -> Option<&'static Task> {
        TASKS.get(number.checked_sub(1)?)
    }

    /// The given tiles and then `more`, with `secret` in any sealed Mark.
    pub fn track(&self, more: &[Tile], secret: Patterns) -> Track {
        let tiles = self.given.iter().chain(more).copied();
        Track::fitting(self.lamps, tiles).sealing(secret)
    }
}

const ONE: Lamp = Lamp(1);
const TWO: Lamp = Lamp(2);
const H1: Tile = Spread(ONE);
const H2: Tile = Spread(TWO);
const H3: Tile = Spread(Lamp(3));
const LINK: Tile = Link { from: ONE, to: TWO };
/// Each attempt puts a secret of its own in this.
const SEALED: Tile = Sealed(Patterns::only(0));
const SEARCH: &[Kind] = &[Kind::Spread, Kind::Sealed, Kind::Amplify];

const fn task(lamps: usize, offered: &'static [Kind], steps: &'static [Step]) -> Task {
    Task {
        lamps,
        offered,
        given: &[],
        has_coin: false,
        steps,
    }
}

const fn build(goal: Goal, example: &'static [Tile]) -> Step {
    Step::Build { goal, example }
}

const fn predict(added: &'static [Tile], questions: &'static [Question]) -> Step {
    Step::Predict {
        added,
        questions,
        peeks: false,
    }
}

const LIT: Goal = Goal::Chances(&[0.0, 1.0]);
const FAIR: Goal = Goal::Chances(&[0.5, 0.5]);
const ALL_FOUR: Goal = Goal::Chances(&[0.25; 4]);
const TWINS: Goal = Goal::Chances(&[0.5, 0.0, 0.0, 0.5]);
const FIND_AT_ONCE: Goal = Goal::Find {
    least: 1.0,
    most_marks: 1,
};
const FIND_NINE_IN_TEN: Goal = Goal::Find {
    least: 0.9,
    most_marks: Track::MAX_TILES,
};
const FIRST_LIT: Question = Question::Lit(ONE);

pub static TASKS: [Task; 12] = [
    task(1, &[Kind::Flip], &[build(LIT, &[Flip(ONE)])]),
    Task {
        has_coin: true,
        ..task(1, &[Kind::Flip, Kind::Spread], &[build(FAIR, &[H1])])
    },
    Task {
        has_coin: true,
        ..task(1, &[], &[predict(&[H1, H1], &[FIRST_LIT, Question::Heads])])
    },
    task(
        1,
        &[Kind::Spread, Kind::Sign],
        &[build(LIT, &[H1, Sign(ONE), H1])],
    ),
    task(1, &[], &[predict(&[H1, Look(ONE), H1], &[FIRST_LIT])]),
    task(2, &[Kind::Spread], &[build(ALL_FOUR, &[H1, H2])]),
    task(
        2,
        &[Kind::Spread, Kind::Link],
        &[
            build(TWINS, &[H1, LINK]),
            Step::Predict {
                added: &[Look(ONE)],
                questions: &[Question::Lit(TWO)],
                peeks: true,
            },
        ],
    ),
    task(2, &[], &[predict(&[H1, LINK, H1], &[FIRST_LIT])]),
    task(
        2,
        SEARCH,
        &[build(FIND_AT_ONCE, &[H1, H2, SEALED, Amplify])],
    ),
    task(
        3,
        SEARCH,
        &[
            build(
                FIND_NINE_IN_TEN,
                &[H1, H2, H3, SEALED, Amplify, SEALED, Amplify],
            ),
            predict(&[SEALED, Amplify], &[Question::Sealed]),
        ],
    ),
    Task {
        given: &[H1, H2, H3],
        ..task(
            3,
            &[Kind::Mark, Kind::Amplify],
            &[
                build(Goal::Vanish(6), &[Mark(2), Mark(5), Amplify]),
                build(Goal::NoHelp, &[Mark(1), Mark(2), Mark(4), Mark(7), Amplify]),
            ],
        )
    },
    task(3, SEARCH, &[Step::Duel]),
];
