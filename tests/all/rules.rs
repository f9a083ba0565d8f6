//! The rules and their theory, against a search that knows only how each game is played.

use std::collections::{BTreeMap, HashMap};

use nimatron::rules::{self, Board, Game, Move, Position, Rule, Source};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// The rows, and whether the mover holds an odd number of pebbles.
type State = (Vec<u8>, bool);

struct Search {
    game: Game,
    rule: Rule,
    known: HashMap<State, bool>,
}

impl Search {
    fn new(game: Game, rule: Rule) -> Search {
        Search {
            game,
            rule,
            known: HashMap::new(),
        }
    }

    fn successors(&self, (rows, mover_is_odd): &State) -> Vec<(Move, State)> {
        let is_odds = self.game == Game::Odds;
        // All the pebbles add up to an odd number, which fixes what the other side holds.
        let other_is_odd = is_odds && (rows[0] % 2 == 1) == *mover_is_odd;
        let mut all = Vec::new();
        for (row, &lamps) in rows.iter().enumerate() {
            for take in 1..=if is_odds { lamps.min(3) } else { lamps } {
                let mut after = rows.clone();
                after[row] -= take;
                all.push((
                    Move {
                        from: Source::Row(row),
                        take,
                    },
                    (after, other_is_odd),
                ));
            }
        }
        if self.game == Game::Wythoff {
            for take in 1..=rows[0].min(rows[1]) {
                let after = vec![rows[0] - take, rows[1] - take];
                all.push((
                    Move {
                        from: Source::Both,
                        take,
                    },
                    (after, false),
                ));
            }
        }
        all
    }

    fn mover_wins(&mut self, state: &State) -> bool {
        let mut state = state.clone();
        state.0.sort_unstable();
        if let Some(&wins) = self.known.get(&state) {
            return wins;
        }
        let successors = self.successors(&state);
        let wins = match (successors.is_empty(), self.game) {
            (true, Game::Odds) => state.1,
            (true, _) => self.rule == Rule::Misere,
            (false, _) => successors.iter().any(|(_, after)| !self.mover_wins(after)),
        };
        self.known.insert(state, wins);
        wins
    }

    /// Compares everything that the rules say about one position with the search.
    fn check(&mut self, rows: &[u8], held: u32) -> Position {
        let position = position(self.game, self.rule, rows)
            .with_held(held)
            .unwrap();
        let state = (rows.to_vec(), held % 2 == 1);
        assert_eq!(position.is_safe(), !self.mover_wins(&state), "{position:?}");

        let (mut legal, mut winning) = (Vec::new(), Vec::new());
        for (attempt, after) in self.successors(&state) {
            let played = position.play(attempt).unwrap();
            assert_eq!(
                (played.board().rows(), played.held() % 2 == 1),
                (&after.0[..], after.1)
            );
            legal.push(attempt);
            if !self.mover_wins(&after) {
                winning.push(attempt);
            }
        }
        assert_eq!(position.legal_moves(), legal, "{position:?}");
        assert_eq!(position.winning_moves(), winning, "{position:?}");

        legal.retain(|attempt| attempt.take == 1 && attempt.from != Source::Both);
        let candidates = if winning.is_empty() { legal } else { winning };
        assert_eq!(position.candidates(), candidates, "{position:?}");
        assert!(
            candidates
                .windows(2)
                .all(|pair| pair[0].from != pair[1].from),
            "{position:?}"
        );
        position
    }
}

fn position(game: Game, rule: Rule, rows: &[u8]) -> Position {
    Position::new(game, rule, Board::new(rows.to_vec()).unwrap()).unwrap()
}

fn games_and_rules() -> impl Iterator<Item = (Game, Rule)> {
    Game::ALL
        .into_iter()
        .flat_map(|game| Rule::ALL.map(|rule| (game, rule)))
}

#[test]
fn nim_agrees_with_search_on_every_standard_board() {
    let census = |rule| {
        let mut search = Search::new(Game::Nim, rule);
        search.check(&[0; 4], 0);
        let mut census = BTreeMap::new();
        for code in 1..4096_u16 {
            let position = search.check(&[0, 3, 6, 9].map(|shift| (code >> shift & 7) as u8), 0);
            let verdict = if position.is_safe() { "loses" } else { "wins" };
            *census
                .entry((verdict, position.candidates().len()))
                .or_insert(0) += 1;
        }
        let lines = census
            .iter()
            .map(|((verdict, k), boards)| format!("{verdict} {k}: {boards}"));
        lines.collect::<Vec<_>>().join(", ")
    };
    assert_eq!(
        census(Rule::Misere),
        "loses 1: 4, loses 2: 36, loses 3: 172, loses 4: 300, wins 1: 1788, wins 2: 6, wins 3: 1788, wins 4: 1"
    );
    assert_eq!(
        census(Rule::Normal),
        "loses 2: 42, loses 3: 168, loses 4: 301, wins 1: 1792, wins 3: 1792"
    );
}

#[test]
fn nim_agrees_with_search_on_random_boards_of_every_shape() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1940);
    for rule in Rule::ALL {
        let mut search = Search::new(Game::Nim, rule);
        for (rows, longest) in [(1, 255), (2, 70), (3, 20), (5, 9), (8, 4), (16, 2), (16, 1)] {
            for _ in 0..60 {
                let board: Vec<u8> = (0..rows).map(|_| rng.random_range(0..=longest)).collect();
                search.check(&board, 0);
            }
        }
    }
}

#[test]
fn wythoff_agrees_with_search_and_lists_exactly_its_safe_pairs() {
    for rule in Rule::ALL {
        let mut search = Search::new(Game::Wythoff, rule);
        let mut safe = Vec::new();
        for (first, second) in
            (0..=26).flat_map(|first| (0..=26).map(move |second| (first, second)))
        {
            if search.check(&[first, second], 0).is_safe() && first <= second {
                safe.push((first, second));
            }
        }
        assert_eq!(rules::wythoff_safe_pairs(rule, 26), safe);
    }
    let shared = [(3, 5), (4, 7), (6, 10), (8, 13), (9, 15)];
    for (rule, own) in [
        (Rule::Normal, [(0, 0), (1, 2)]),
        (Rule::Misere, [(0, 1), (2, 2)]),
    ] {
        assert_eq!(
            rules::wythoff_safe_pairs(rule, 15),
            [&own[..], &shared].concat()
        );
    }
}

#[test]
fn wythoff_pairs_follow_the_golden_ratio_to_the_longest_row() {
    let golden = (1.0 + 5_f64.sqrt()) / 2.0;
    let pair = |n: f64| ((n * golden) as u8, (n * golden * golden) as u8);
    let expected: Vec<_> = (0..=97).map(f64::from).map(pair).collect();
    assert_eq!(rules::wythoff_safe_pairs(Rule::Normal, 255), expected);
}

#[test]
fn odds_agrees_with_search_whatever_is_held() {
    for rule in Rule::ALL {
        let mut search = Search::new(Game::Odds, rule);
        for (pile, held) in (0..=255).flat_map(|pile| (0..4).map(move |held| (pile, held))) {
            search.check(&[pile], held);
        }
    }
    let start = |pile| position(Game::Odds, Rule::Normal, &[pile]);
    let lost: Vec<u8> = (1..=27)
        .step_by(2)
        .filter(|&pile| start(pile).is_safe())
        .collect();
    assert_eq!(lost, [5, 13, 21]);
    assert_eq!(
        start(15).winning_moves(),
        [Move {
            from: Source::Row(0),
            take: 2
        }]
    );
}

#[test]
fn the_misere_ending_leaves_an_odd_number_of_single_lamps() {
    for (before, after) in [
        ([0, 0, 3, 0], [0, 0, 1, 0]),
        ([1, 1, 2, 0], [1, 1, 1, 0]),
        ([1, 1, 4, 1], [1, 1, 0, 1]),
    ] {
        let ending = position(Game::Nim, Rule::Misere, &before);
        assert!(ending.is_misere_ending());
        assert_eq!(
            ending
                .play(ending.winning_moves()[0])
                .unwrap()
                .board()
                .rows(),
            after
        );
        assert!(!position(Game::Nim, Rule::Normal, &before).is_misere_ending());
    }
    assert!(!position(Game::Nim, Rule::Misere, &[2, 2]).is_misere_ending());
}

#[test]
fn only_listed_moves_are_legal() {
    for (game, rows) in [
        (Game::Nim, &[3, 0, 255][..]),
        (Game::Wythoff, &[4, 9]),
        (Game::Odds, &[9]),
    ] {
        let position = position(game, Rule::Normal, rows);
        let listed = position.legal_moves();
        for from in [0, 1, 2, 3, usize::MAX]
            .map(Source::Row)
            .into_iter()
            .chain([Source::Both])
        {
            for attempt in (0..=255).map(|take| Move { from, take }) {
                let played = position.play(attempt).map_err(|error| error.to_string());
                assert_eq!(
                    played.is_ok(),
                    listed.contains(&attempt),
                    "{game} {attempt:?}"
                );
            }
        }
    }
}

/// The chance that random moves beat a perfect machine.
fn luck(position: &Position, known: &mut HashMap<Position, f64>) -> f64 {
    if position.is_over() {
        return f64::from(!position.is_safe());
    }
    if let Some(&chance) = known.get(position) {
        return chance;
    }
    let mut sum = 0.0;
    for after in position
        .winning_moves()
        .into_iter()
        .map(|best| position.play(best).unwrap())
    {
        let replies = after.candidates();
        let chances = replies
            .iter()
            .map(|&reply| luck(&after.play(reply).unwrap(), known));
        sum += if after.is_over() {
            1.0
        } else {
            chances.sum::<f64>() / replies.len() as f64
        };
    }
    let chance = sum / position.legal_moves().len() as f64;
    known.insert(position.clone(), chance);
    chance
}

#[test]
fn the_nine_starts_can_be_won_and_run_from_short_to_hard() {
    for (game, rule) in games_and_rules() {
        let (mut search, mut known) = (Search::new(game, rule), HashMap::new());
        let boards = rules::starts(game, rule);
        let ranks = boards.each_ref().map(|board| {
            let start = search.check(board.rows(), 0);
            assert!(!start.is_safe(), "{start:?}");
            assert_eq!(
                (start.check_start(), start.check_fits_window()),
                (Ok(()), Ok(()))
            );
            (board.lamps(), luck(&start, &mut known))
        });
        let climbs = ranks
            .windows(2)
            .all(|pair| pair[0].0 < pair[1].0 && pair[0].1 >= pair[1].1);
        assert!(climbs, "{game} {rule}: {ranks:?}");
        assert!(boards.contains(&rules::default_start(game, rule)));
    }
}

#[test]
fn nim_starts_fit_the_cabinet_and_usually_give_the_machine_a_choice() {
    for rule in Rule::ALL {
        let share_with_choice = |board: &Board| {
            let start = position(Game::Nim, rule, board.rows());
            let mut openings = start.legal_moves();
            openings.retain(|&opening| start.play(opening).unwrap().candidates().len() > 1);
            openings.len() as f64 / f64::from(board.lamps())
        };
        for board in rules::starts(Game::Nim, rule) {
            assert!(board.rows().len() == 4 && board.longest() <= 7, "{board}");
            assert!(share_with_choice(&board) >= 0.6, "{board}");
        }
        assert_eq!(
            share_with_choice(&rules::default_start(Game::Nim, rule)),
            1.0
        );
        assert!(position(Game::Nim, rule, rules::classic_start().rows()).is_safe());
    }
}

#[test]
fn random_starts_vary_and_can_be_won() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(4);
    for (game, rule) in games_and_rules() {
        let mut boards: Vec<_> = (0..100)
            .map(|_| rules::random_start(game, rule, &mut rng))
            .collect();
        for board in &boards {
            let start = position(game, rule, board.rows());
            assert!(
                !start.is_safe()
                    && start.check_start().is_ok()
                    && start.check_fits_window().is_ok()
            );
        }
        boards.sort();
        boards.dedup();
        assert!(boards.len() >= 8, "{game} {rule}: {boards:?}");
    }
}
