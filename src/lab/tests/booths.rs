//! The three booths, against the game's rules written out again and against exhaustive search.

use super::*;
use crate::quantum::generator;

const WINNING: &str = "h1 h2 h3 mark3 mark5 mark6 mark7";

#[test]
fn of_all_64_sheets_half_win_three_rounds_and_half_win_one() {
    let mut wins = Vec::new();
    for sheet in CheatSheet::all() {
        let [[a, star_a], [b, star_b], [c, star_c]] =
            [1, 2, 3].map(|friend| [false, true].map(|star| sheet.says_lit(Lamp(friend), star)));
        let by_rule = [
            !(star_a ^ b ^ c),
            !(a ^ star_b ^ c),
            !(a ^ b ^ star_c),
            star_a ^ star_b ^ star_c,
        ];
        assert_eq!(Deal::ALL.map(|deal| sheet.wins_at(deal)), by_rule);
        assert_eq!(CheatSheet::all().filter(|&other| other == sheet).count(), 1);
        wins.push(sheet.wins());
    }
    wins.sort_unstable();
    assert_eq!(wins, [[1; 32], [3; 32]].concat());
    assert_eq!(Booths::default().sheet().wins(), 1);
}

#[test]
fn the_lamps_leave_only_winning_answers_and_each_alone_is_a_fair_coin() {
    let trace = Trace::of(&track(3, WINNING));
    let even = [0.25, 0.0, 0.0, 0.25, 0.0, 0.25, 0.25, 0.0];
    let odd = even.map(|chance| 0.25 - chance);
    let by_hand = [("h1", even), ("h2", even), ("h3", even), ("h1 h2 h3", odd)];
    for (deal, (spreads, expected)) in Deal::ALL.into_iter().zip(by_hand) {
        assert_near(&deal.chances(&trace), &expected);
        let whole = Trace::of(&track(3, &format!("{WINNING} {spreads}")));
        let lit = Vec::from_iter(Lamp::all(3).map(|lamp| whole.chance_lit(lamp, whole.tiles())));
        assert_near(&whole.chances(), &expected);
        assert_near(&lit, &[0.5; 3]);
    }
}

#[test]
fn of_all_256_markings_only_the_answer_and_its_opposite_pass() {
    let goal = TASKS[14].steps[1].goal().unwrap();
    let passes = |marks: &u8| {
        let marks = (0..8).filter(|bar| marks >> bar & 1 == 1).map(Tile::Mark);
        goal.is_met_by(&Track::fitting(
            3,
            Lamp::all(3).map(Tile::Spread).chain(marks),
        ))
    };
    assert_eq!(
        Vec::from_iter((0..=255).filter(passes)),
        [0b0001_0111, 0b1110_1000]
    );
}

#[test]
fn lamps_that_were_looked_at_do_no_better_than_a_sheet() {
    let trace = Trace::of(&track(3, &format!("{WINNING} look1 look2 look3")));
    let chances = Deal::ALL.map(|deal| deal.chance_of_winning(&trace));
    assert!(chances.iter().sum::<f64>() / 4.0 <= 0.75);
}

#[test]
fn over_many_rounds_the_lamps_win_all_and_the_best_sheet_three_in_four() {
    let (mut booths, rounds) = (Booths::new(CheatSheet::best(), Score::default()), 10_000);
    booths.deal(rounds, Some(&track(3, WINNING)), &mut generator(Some(5)));
    let score = booths.score();
    assert_eq!((score.rounds, score.by_lamps), (rounds, rounds));
    let sigma = (f64::from(rounds) * 0.75 * 0.25).sqrt();
    assert!((f64::from(score.by_sheet) - 7_500.0).abs() < 5.0 * sigma);
}
