use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::plain::{self, Plain};
use super::*;
use crate::quantum::generator;
use crate::rules::Board;

/// The board, the tiles on it, the two hands, and the mover's chance with qubits and with coins.
const KNOWN: [(&str, &str, &str, &str, f64, f64); 15] = [
    ("2,2", "", "h", "", 0.5, 0.5),
    ("2,3", "", "", "h", 0.5, 0.5),
    ("2,3", "", "h", "h", 1.0, 0.5),
    ("2,2", "", "h", "h", 0.0, 0.5),
    ("2,2", "", "h,h", "h", 0.5, 0.5),
    ("2,2", "", "h,z", "h", 0.5, 0.5),
    ("2,3", "", "h,z", "h,z", 1.0, 0.5),
    ("2,2", "", "h,cx", "h", 0.25, 0.5),
    ("2,3", "", "h", "h,cx", 0.75, 0.5),
    ("1,1,3", "", "h", "h,cx", 1.0, 0.5),
    ("2,3", "", "h,cx", "h,cx", 1.0, 0.5),
    ("1,2,4", "", "h,z,cx", "h,z,cx", 1.0, 0.5),
    ("2,2", "h1", "h", "", 1.0, 0.75),
    ("2,2", "h1 z1", "h", "", 0.75, 0.75),
    ("2,2", "h1 cx12", "h,cx", "", 1.0, 0.75),
];

#[test]
fn interference_changes_the_chances_where_coins_would_not() {
    for (board, tiles, hand, other, qubits, coins) in KNOWN {
        let position = setup(board, tiles, hand, other).position().unwrap();
        let found = [Physics::Qubits, Physics::Coins]
            .map(|physics| solved(position, physics).chance(position).share());
        assert_eq!(found, [qubits, coins], "{board} {tiles} {hand} {other}");
    }
}

#[test]
fn a_plain_second_search_agrees_on_random_positions() {
    let mut generator = generator(Some(25));
    let mut plain = Plain::default();
    let mut chances = std::collections::BTreeSet::new();
    for _ in 0..60 {
        let height = generator.random_range(1..=MAX_ROWS);
        let most = if height > 2 { 2 } else { 3 };
        let rows: Vec<u8> = (0..height)
            .map(|_| generator.random_range(1..=most))
            .collect();
        let mut lamps = Lamps::new(&Board::new(rows.clone()).unwrap()).unwrap();
        let mut state = plain::State::from([(rows, 1.0)]);
        for _ in 0..generator.random_range(0..5) {
            let tiles = Kind::ALL.into_iter().flat_map(Kind::tiles);
            let Some(tile) = (tiles.filter(|&tile| lamps.allows(tile))).choose(&mut generator)
            else {
                break;
            };
            lamps = lamps.with(tile).unwrap();
            state = match tile {
                Tile::Spread(row) => plain::spread(&state, row),
                Tile::Sign(row) => plain::sign(&state, row),
                Tile::Link { from, to } => plain::link(&state, from, to),
            };
        }
        let boards = lamps.boards().into_iter();
        let ours = plain::State::from_iter(boards.map(|(board, bar)| (board.rows().into(), bar)));
        assert_eq!(format!("{ours:.6?}"), format!("{state:.6?}"));

        let mut deal = |most| {
            let count = generator.random_range(0..=most);
            let kinds = (0..count).map(|_| *Kind::ALL.choose(&mut generator).unwrap());
            Hand::of(&Vec::from_iter(kinds))
        };
        let hands = [deal(2), deal(1)];
        if let Ok(position) = Position::on(lamps, hands) {
            let [own, other] = hands.map(|hand| Kind::ALL.map(|kind| hand.count(kind) as u8));
            let chance = Solution::of(position).chance(position);
            let gap = chance.share() - plain.chance(&state, own, other);
            assert!(gap.abs() < 1e-9, "{position:?}");
            chances.insert(chance);
        }
    }
    assert!(chances.len() >= 4, "{chances:?}");
}

#[test]
fn with_no_tiles_it_is_nim() {
    let start = setup("3,4,5", "", "", "").position().unwrap();
    let solution = Solution::of(start);
    for rows in (1..120_u8).map(|index| [index / 30, index / 6 % 5, index % 6]) {
        let board = Board::new(rows.into()).unwrap();
        let position = Position::new(&board, start.hands).unwrap();
        let is_won = rows[0] ^ rows[1] ^ rows[2] != 0;
        assert_eq!(solution.chance(position).share(), f64::from(is_won));
    }
}

#[test]
fn a_position_outside_the_solution_is_searched_afresh() {
    let solution = Solution::of(setup("1", "", "", "").position().unwrap());
    let other = setup("2,2", "", "h,cx", "h").position().unwrap();
    assert_eq!(solution.chance(other).share(), 0.25);
}

#[test]
fn a_tally_of_best_play_fits_the_exact_chance() {
    let position = setup("2,3", "", "h", "h,cx").position().unwrap();
    for (physics, chance) in [(Physics::Qubits, 0.75_f64), (Physics::Coins, 0.5)] {
        let (solution, mut generator) = (solved(position, physics), generator(Some(1)));
        let wins = (0..RUNS).filter(|_| solution.play_out(position, &mut generator));
        let runs = f64::from(RUNS);
        let sigma = (runs * chance * (1.0 - chance)).sqrt();
        assert!((wins.count() as f64 - runs * chance).abs() < 5.0 * sigma);
    }
}

/// The kinds of the tiles that each side plays, when the player makes the plainest best moves.
fn tiles_met(table: Table, seed: u64) -> String {
    let mut game = Match::at_table(table, seed);
    let solution = Solution::of(game.position());
    let mut met = Vec::new();
    while game.winner().is_none() {
        let (side, position) = (game.to_move(), game.position());
        let steps = match side.is_person() {
            true => solution.plainest_move(position),
            false => solution.machine_move(position, &mut game.fresh_generator()),
        };
        let kinds = steps.iter().filter_map(|step| step.tile());
        let letters = Vec::from_iter(kinds.map(|tile| tile.kind().spellings()[0]));
        if !letters.is_empty() {
            met.push(format!("{side:?} {}", letters.join(" ")));
        }
        assert!(steps.into_iter().all(|step| game.play(step)));
    }
    assert_eq!(game.costliest_move(game.other_side(), &solution), None);
    met.join(", ")
}

#[test]
fn the_machine_makes_the_player_meet_each_tables_idea() {
    for (number, idea) in [
        (31, "Player h"),
        (32, "Machine h"),
        (33, "Machine h, Player h"),
        (34, "Player h, Machine h, Player h"),
        (35, "Player h z"),
        (36, "Machine h z, Player z h"),
        (37, "Player h cx, Machine h"),
        (38, "Machine h cx"),
        (39, "Machine h cx, Player cx h"),
        (40, "Machine h z, Player z h"),
    ] {
        for seed in 0..3 {
            let met = tiles_met(Table::numbered(number).unwrap(), seed);
            assert!(met.starts_with(idea), "table {number}: {met}");
        }
    }
}

#[test]
fn the_plainest_move_spends_no_tile_that_it_can_keep() {
    let position = setup("2,2", "h1", "h,z,cx", "").position().unwrap();
    let steps = Solution::of(position).plainest_move(position);
    assert_eq!(spelt(&steps), "h1 end");
}

#[test]
fn ties_say_what_a_look_would_find() {
    for (tiles, expected) in [
        ("h1 h2", vec![]),
        ("h1 cx12", vec![(vec![0, 1], true)]),
        (
            "h1 cx12 cx13",
            vec![(vec![0, 1], true), (vec![1, 2], false)],
        ),
        ("h1 h2 cx13 cx23", vec![(vec![0, 1, 2], true)]),
    ] {
        let lamps = setup("2,2,2", tiles, "", "").position().unwrap().lamps;
        let ties = lamps.ties().into_iter().map(|tie| (tie.rows, tie.is_odd));
        assert_eq!(Vec::from_iter(ties), expected, "{tiles}");
    }
}
