//! The built-in tasks. A tile is seen at work in the open before it is sealed or asked about.

use std::sync::LazyLock;

use super::Apparatus::{Interferometer, Mirror, ThreePhotons};
use super::Tile::{Amplify, Flip, Link, Look, Mark, Sealed, Sign, Spread};
use super::{
    Ask, Deal, Goal, InArm, Lamp, Patterns, Question, Sight, Step, Task, Tile, TileKind as Kind,
    Track,
};

const ONE: Lamp = Lamp(1);
const TWO: Lamp = Lamp(2);
const H1: Tile = Spread(ONE);
const H2: Tile = Spread(TWO);
const H3: Tile = Spread(Lamp(3));
const LINK: Tile = Link { from: ONE, to: TWO };
/// Each attempt puts a secret of its own in this.
const SEALED: Tile = Sealed(Patterns::only(0));
const SEARCH: &[Kind] = &[Kind::Spread, Kind::Sealed, Kind::Amplify];
const TWO_ROUNDS: &[Tile] = &[H1, H2, H3, SEALED, Amplify, SEALED, Amplify];
const FIRST_LIT: Question = Question::Lit(ONE);

/// A task's number is its place here, counted from 1. Stored progress relies on it.
pub static TASKS: LazyLock<Vec<Task>> = LazyLock::new(|| {
    vec![
        light_the_lamp(),
        fair_as_a_coin(),
        twice_over(),
        lit_with_no_flip(),
        peek_in_between(),
        four_patterns(),
        twins(),
        nobody_peeks(),
        find_the_secret(),
        round_after_round(),
        six_bars_vanish(),
        be_the_machine(),
        erase_the_record(),
        booths_with_a_sheet(),
        booths_with_lamps(),
    ]
});

impl Task {
    /// The task with this number, counted from 1.
    pub fn numbered(number: usize) -> Option<&'static Task> {
        TASKS.get(number.checked_sub(1)?)
    }
}

fn chances(chances: &[f64]) -> Goal {
    Goal::Chances(chances.to_vec())
}

fn light_the_lamp() -> Task {
    let step = Step::build("1", &[Kind::Flip], chances(&[0.0, 1.0]), &[Flip(ONE)]);
    Task::new(1, [step])
}

fn fair_as_a_coin() -> Task {
    let step = Step::build("2", &[Kind::Flip, Kind::Spread], chances(&[0.5; 2]), &[H1]);
    Task::new(1, [step.with_coins()]).like(Mirror)
}

fn twice_over() -> Task {
    let step = Step::predict("3", &[H1, H1], &[FIRST_LIT, Question::Heads]);
    Task::new(1, [step.with_coins()]).like(Interferometer(InArm::Nothing))
}

fn lit_with_no_flip() -> Task {
    let offered = [Kind::Spread, Kind::Sign];
    let step = Step::build("4", &offered, chances(&[0.0, 1.0]), &[H1, Sign(ONE), H1]);
    Task::new(1, [step]).like(Interferometer(InArm::Delay))
}

fn peek_in_between() -> Task {
    let step = Step::predict("5", &[H1, Look(ONE), H1], &[FIRST_LIT]);
    Task::new(1, [step]).like(Interferometer(InArm::Detector))
}

fn four_patterns() -> Task {
    let step = Step::build("6", &[Kind::Spread], chances(&[0.25; 4]), &[H1, H2]);
    Task::new(2, [step])
}

fn twins() -> Task {
    let goal = chances(&[0.5, 0.0, 0.0, 0.5]);
    let steps = [
        Step::build("7", &[Kind::Spread, Kind::Link], goal, &[H1, LINK]),
        Step::predict("7b", &[Look(ONE)], &[Question::Lit(TWO)])
            .carrying_on()
            .showing(Sight::Look),
        Step::predict("7c", &[H1, H2], &[Question::Agree, Question::CoinsAgree])
            .after(&[H1, LINK])
            .showing(Sight::Bars)
            .with_coins(),
    ];
    Task::new(2, steps)
}

fn nobody_peeks() -> Task {
    let step = Step::predict("8", &[H1], &[FIRST_LIT])
        .after(&[H1, LINK])
        .showing(Sight::Bars);
    Task::new(2, [step]).like(Interferometer(InArm::Marker))
}

fn find_the_secret() -> Task {
    let turned = Goal::Heights(vec![0.5, 0.5, -0.5, 0.5]);
    let at_once = Goal::Find {
        least: 1.0,
        most_marks: 1,
    };
    let steps = [
        Step::build("9-mark", &[Kind::Mark], turned, &[Mark(2)]).after(&[H1, H2]),
        Step::predict("9-amplify", &[Amplify], &[Question::Pattern(2)])
            .after(&[H1, H2, Mark(2)])
            .showing(Sight::Bars),
        Step::build("9", SEARCH, at_once, &[H1, H2, SEALED, Amplify]),
    ];
    Task::new(2, steps)
}

fn round_after_round() -> Task {
    let nine_in_ten = Goal::Find {
        least: 0.9,
        most_marks: Track::MAX_TILES,
    };
    let steps = [
        Step::build("10", SEARCH, nine_in_ten, TWO_ROUNDS),
        Step::predict("10b", &[Amplify], &[Question::Sealed])
            .after(&[TWO_ROUNDS, &[SEALED]].concat())
            .showing(Sight::Bars),
    ];
    Task::new(3, steps)
}

fn six_bars_vanish() -> Task {
    let offered = [Kind::Mark, Kind::Amplify];
    let half = [Mark(1), Mark(2), Mark(4), Mark(7), Amplify];
    let steps = [
        Step::build(
            "11",
            &offered,
            Goal::Vanish(6),
            &[Mark(2), Mark(5), Amplify],
        ),
        Step::build("11b", &offered, Goal::NoHelp, &half),
    ];
    Task::new(3, steps.map(|step| step.after(&[H1, H2, H3])))
}

fn be_the_machine() -> Task {
    let steps = [
        Step::new("12-nim", &[], Ask::Move),
        Step::new("12", SEARCH, Ask::Duel),
    ];
    Task::new(3, steps)
}

fn erase_the_record() -> Task {
    let goal = chances(&[1.0, 0.0, 0.0, 0.0]);
    let step = Step::build("13", &[Kind::Spread, Kind::Link], goal, &[LINK, H1]);
    Task::new(2, [step.after(&[H1, LINK])]).like(Interferometer(InArm::MarkerAndEraser))
}

fn booths_with_a_sheet() -> Task {
    let steps = [
        Step::new("14", &[], Ask::Sheet),
        Step::predict("14b", &[], &[Question::BestSheet]),
    ];
    Task::new(3, steps)
}

fn booths_with_lamps() -> Task {
    let marking = |name, deals: &[Deal], example: &[Tile]| {
        Step::build(name, &[Kind::Mark], Goal::Win(deals.to_vec()), example).after(&[H1, H2, H3])
    };
    let steps = [
        marking("15-star", &Deal::ALL[..1], &[Mark(5), Mark(6)]),
        marking("15", &Deal::ALL, &[Mark(3), Mark(5), Mark(6), Mark(7)]).carrying_on(),
        Step::new("15-rounds", &[], Ask::Rounds).carrying_on(),
    ];
    Task::new(3, steps).like(ThreePhotons)
}
