//! Walking the bench with the arrows: the track's cursor, then the desk, then the dock.

use super::state::Lab;
use crate::gui::model::Direction;
use crate::gui::views::bench::{BenchScene, Held, ScopeView, Spot};
use crate::lab::{FRIENDS, Lamp, Phase};

/// The desk's rows of things that take the focus. A guess keeps left and right for itself.
fn rows(scene: &BenchScene, is_guessing: bool) -> Vec<Vec<Spot>> {
    let guesses = (0..scene.guesses.len()).filter(|_| is_guessing);
    let keys = scene.keys.iter().enumerate();
    let keys = keys.filter_map(|(index, key)| key.action.as_ref().map(|_| Spot::Key(index)));
    let desk = scene.tray.iter().copied().map(Spot::Tray);
    let desk = desk
        .chain(scene.deals.iter().copied().map(Spot::Deal))
        .chain(keys);
    let mut rows = Vec::from_iter(guesses.map(|question| vec![Spot::Guess(question)]));
    match scene.view {
        ScopeView::Sheet(_) => rows.extend([false, true].map(|has_star| {
            Vec::from_iter(Lamp::all(FRIENDS).map(|friend| Spot::Switch(friend, has_star)))
        })),
        ScopeView::FirstMove(_) => {
            let choices = Vec::from_iter((0..scene.choices.len()).map(Spot::Choice));
            rows.extend(choices.chunks(2).map(<[Spot]>::to_vec));
        }
        _ => {}
    }
    rows.extend(Some(desk.collect::<Vec<_>>()).filter(|row| !row.is_empty()));
    rows
}

impl Lab {
    /// Returns whether the focus goes on to the dock.
    pub fn navigate(&mut self, direction: Direction, scene: &BenchScene) -> bool {
        let (across, down): (isize, isize) = match direction {
            Direction::Left | Direction::Previous => (-1, 0),
            Direction::Right | Direction::Next => (1, 0),
            Direction::Up => (0, -1),
            Direction::Down => (0, 1),
        };
        if let Some(held) = self.pointer.held {
            self.pointer.focus = Some(self.aim(held, across, down));
            return false;
        }
        let is_guessing = self.attempt.phase() == Phase::Guessing && !self.shows_world;
        let rows = rows(scene, is_guessing);
        let position = rows.iter().enumerate().find_map(|(row, spots)| {
            Some((
                row,
                spots
                    .iter()
                    .position(|&spot| Some(spot) == self.pointer.focus)?,
            ))
        });
        self.pointer.picked = None;
        match position.or(is_guessing.then_some((0, 0)).filter(|_| down == 0)) {
            None if down > 0 => self.pointer.focus = rows.first().map(|row| row[0]),
            None if across != 0 => {
                let target = self.attempt.bench.target().saturating_add_signed(across);
                self.move_cursor(|bench| bench.seek(target));
            }
            None => {}
            Some((row, place)) if down != 0 => {
                let next = row.checked_add_signed(down).and_then(|row| rows.get(row));
                let is_grid = |row: &[Spot]| matches!(row[0], Spot::Switch(..) | Spot::Choice(_));
                let under = |row: &Vec<Spot>| row.get(place).copied().filter(|_| is_grid(row));
                self.pointer.focus = next.map(|row| under(row).unwrap_or(row[0]));
            }
            Some((row, place)) => {
                let spots = &rows[row];
                let spot = spots[place.saturating_add_signed(across).min(spots.len() - 1)];
                self.pointer.focus = Some(spot);
                if let Spot::Guess(question) = spot {
                    let tenths = scene.guesses[question]
                        .chance
                        .map(|chance| (chance * 10.0).round());
                    let tenths = tenths.map_or(0.0, |tenths| tenths + across as f64);
                    self.attempt.guess(question, tenths / 10.0);
                }
            }
        }
        down > 0 && self.pointer.focus.is_none()
    }

    /// Back from the dock, to the row above it.
    pub fn focus_desk(&mut self, scene: &BenchScene) {
        let rows = rows(scene, self.attempt.phase() == Phase::Guessing);
        self.pointer.focus = rows.last().map(|row| row[0]);
    }

    /// The next place or bar for the tile in hand.
    fn aim(&self, held: Held, across: isize, down: isize) -> Spot {
        let (lamps, end) = (self.track().lamps(), self.track().tiles().len());
        match (held, self.pointer.focus) {
            (Held::Bar(_), Some(Spot::Bar(pattern))) => {
                Spot::Bar(pattern.saturating_add_signed(across).min((1 << lamps) - 1))
            }
            (Held::Bar(_), _) => Spot::Bar(0),
            (Held::Partner(index, from), focus) => {
                let mut others = Lamp::all(lamps).filter(|&lamp| lamp != from);
                let other = others.find(|&lamp| focus != Some(Spot::Place(index, lamp)));
                Spot::Place(index, other.unwrap_or(from))
            }
            (Held::Place(_), Some(Spot::Place(index, lamp))) => Spot::Place(
                index
                    .saturating_add_signed(across)
                    .clamp(self.attempt.fixed(), end),
                Lamp(lamp.0.saturating_add_signed(down).clamp(1, lamps)),
            ),
            (Held::Place(_), _) => Spot::Place(end, Lamp(1)),
        }
    }
}
