mod game;
mod plain;
mod search;

use super::*;

fn setup(board: &str, tiles: &str, hand: &str, other_hand: &str) -> Setup {
    Setup {
        board: board.parse().unwrap(),
        hands: [hand, other_hand].map(|hand| hand.parse().unwrap()),
        tiles: Setup::parse_tiles(tiles).unwrap(),
        two_people: false,
    }
}

fn solved(position: Position, physics: Physics) -> Solution {
    futures_lite::future::block_on(Solution::search(position, physics))
}

fn spelt(steps: &[Step]) -> String {
    Vec::from_iter(steps.iter().map(Step::to_string)).join(" ")
}
