//! Putting tiles on the track and taking them off: by dragging, by two taps, or by their digits.

use super::commands::GUESSES;
use super::state::Lab;
use crate::gui::model::Socket;
use crate::gui::views::bench::{Carry, Held, Spot};
use crate::lab::{Ask, FRIENDS, Lamp, Phase, Tile, TileKind, Track};
use crate::rules::{Move, Source};

impl Lab {
    /// A press on a tile, a place or a bar. `by_keys`, the focus goes along with the tile.
    pub fn tap(&mut self, spot: Spot, by_keys: bool) {
        let (held, end) = (self.pointer.held, self.track().tiles().len());
        match (spot, held) {
            (Spot::Tray(kind), Some(held)) if held.kind() == kind => match self.only_tile(kind) {
                Some(tile) => self.insert(end, tile),
                None => self.pointer.held = None,
            },
            (Spot::Tray(kind), _) => {
                self.take(kind, if by_keys { self.caret() } else { end }, by_keys)
            }
            (Spot::Place(index, lamp), Some(Held::Place(kind))) => self.land(kind, index, lamp),
            (Spot::Place(_, to), Some(Held::Partner(index, from))) => {
                self.insert(index, Tile::Link { from, to })
            }
            (Spot::Bar(pattern), _) if let Some(index) = self.mark_on(pattern) => {
                self.remove(index)
            }
            (Spot::Bar(pattern), Some(Held::Bar(index))) => self.insert(index, Tile::Mark(pattern)),
            (Spot::Bar(pattern), _) => self.insert(end, Tile::Mark(pattern)),
            (Spot::Tile(index), _) => {
                let is_new = self.pointer.picked != Some(index);
                self.pointer.picked =
                    Some(index).filter(|_| is_new && index >= self.attempt.fixed());
                self.move_cursor(|bench| bench.replay_tile(index));
            }
            (Spot::Switch(friend, has_star), _) => self.attempt.switch(friend, has_star),
            (Spot::Deal(deal), _) => self.deal = deal,
            (Spot::Choice(choice), _) => self.choose_move(choice),
            (Spot::Remove(index), _) => self.remove(index),
            (Spot::More(after), _) => {
                let target = self.attempt.bench.target();
                let target = if after {
                    target + 3
                } else {
                    target.saturating_sub(3)
                };
                self.move_cursor(|bench| bench.seek(target));
            }
            _ => {}
        }
        self.pointer.focus = match (by_keys, held, self.pointer.held) {
            (false, ..) => None,
            (true, Some(placed), None) => Some(Spot::Tray(placed.kind())),
            (true, _, Some(Held::Partner(index, from))) => {
                Some(Spot::Place(index, Lamp(from.0 % 3 + 1)))
            }
            _ => self.pointer.focus,
        };
    }

    /// A digit names a tile on the desk, and then what that tile needs: its lamps, or its bar.
    pub fn type_digit(&mut self, digit: usize) {
        self.shows_world = false;
        let lamp = Lamp::all(self.track().lamps()).find(|lamp| lamp.0 == digit);
        let index = match self.pointer.focus {
            Some(Spot::Place(index, _)) => index,
            _ => self.caret(),
        };
        match (self.pointer.held, lamp) {
            _ if self.attempt.phase() == Phase::Guessing => return self.guess_by_digit(digit),
            _ if self.attempt.first_move().is_some() => {
                return self.choose_move(digit.wrapping_sub(1));
            }
            _ if self.attempt.ask() == Some(&Ask::Sheet) => return self.switch_by_digit(digit),
            (Some(Held::Bar(_)), _) => self.tap(Spot::Bar(digit), true),
            (Some(_), Some(lamp)) => self.tap(Spot::Place(index, lamp), true),
            (Some(_), None) => {}
            (None, _) => match self.attempt.offered().get(digit.wrapping_sub(1)) {
                Some(&kind) => match self.only_tile(kind) {
                    Some(tile) => self.insert(index, tile),
                    None => self.take(kind, index, true),
                },
                None => {
                    let after_tray = digit.wrapping_sub(self.attempt.offered().len() + 1);
                    self.deal = self.deals().get(after_tray).copied().unwrap_or(self.deal);
                    return;
                }
            },
        }
        self.pointer.focus = self.pointer.focus.filter(|_| self.pointer.held.is_some());
    }

    /// Only the move by hand is made on the cabinet. A press puts out a lamp and those beyond it.
    pub fn press_lamp(&mut self, Socket { row, index }: Socket) {
        let Some(first) = self.attempt.first_move() else {
            self.refusal = Some("lab-refusal-cabinet");
            return;
        };
        let lit = first.position.board().rows().get(row).copied().unwrap_or(0);
        self.attempt.play_by_hand(Move {
            from: Source::Row(row),
            take: lit.saturating_sub(index),
        });
    }

    fn choose_move(&mut self, choice: usize) {
        let moves = self
            .attempt
            .first_move()
            .map(|first| first.position.legal_moves());
        if let Some(&played) = moves.unwrap_or_default().get(choice) {
            self.attempt.play_by_hand(played);
        }
    }

    /// The switches are numbered as they are read: those without a star, and then those with one.
    fn switch_by_digit(&mut self, digit: usize) {
        if (1..=2 * FRIENDS).contains(&digit) {
            self.attempt
                .switch(Lamp((digit - 1) % FRIENDS + 1), digit > FRIENDS);
        }
    }

    /// Where only Marks are offered, a second one on a bar takes the first off. This finds that one.
    fn mark_on(&self, pattern: usize) -> Option<usize> {
        let mut tiles = self.track().tiles().iter();
        let index = tiles.rposition(|&tile| tile == Tile::Mark(pattern));
        index.filter(|_| self.attempt.offered() == [TileKind::Mark])
    }

    fn guess_by_digit(&mut self, digit: usize) {
        let open = (self.attempt.guesses().iter()).position(|guess| guess.chance.is_none());
        let question = match self.pointer.focus {
            Some(Spot::Guess(question)) => question,
            _ => open.unwrap_or(0),
        };
        if let Some(&(_, chance)) = GUESSES.get(digit.wrapping_sub(1)) {
            self.attempt.guess(question, chance);
        }
    }

    pub fn carry(&mut self, carry: Carry) {
        self.pointer.held = None;
        self.pointer.picked = None;
        self.pointer.focus = None;
        match carry.from {
            Spot::Tile(index) if index < self.attempt.fixed() => {
                self.refusal = Some("lab-refusal-fixed")
            }
            _ => self.pointer.carried = Some(carry),
        }
    }

    pub fn drop(&mut self, Carry { from, over, .. }: Carry) {
        match (from, over) {
            (Spot::Tray(kind), Some(Spot::Place(index, lamp))) => self.land(kind, index, lamp),
            (Spot::Tray(TileKind::Mark), Some(bar @ Spot::Bar(_))) => self.tap(bar, false),
            (Spot::Tile(old), Some(Spot::Place(index, lamp))) if old >= self.attempt.fixed() => {
                let mut track = self.track().clone();
                let moved = track.remove(old).map(|tile| tile.moved_to(lamp));
                if moved.is_some_and(|tile| {
                    track.insert(index - usize::from(index > old), tile).is_ok()
                }) {
                    self.edit(track);
                }
            }
            (Spot::Tile(index), _) => self.remove(index),
            _ => {}
        }
    }

    /// Takes off the tile that was picked, or else the one before the cursor.
    pub fn erase(&mut self) {
        let last = self.attempt.bench.target().checked_sub(1);
        if let Some(index) = self.pointer.picked.or(last) {
            self.remove(index);
        }
    }

    /// Where the keys put a tile: at the cursor, as in a line of text.
    fn caret(&self) -> usize {
        self.attempt.bench.target().max(self.attempt.fixed())
    }

    /// The tile, if one of this kind needs no lamp or bar to be chosen.
    fn only_tile(&self, kind: TileKind) -> Option<Tile> {
        match kind.tiles(self.track().lamps())[..] {
            [tile] => Some(tile),
            _ => None,
        }
    }

    fn take(&mut self, kind: TileKind, index: usize, by_keys: bool) {
        if self.track().tiles().len() == Track::MAX_TILES {
            self.refusal = Some("lab-refusal-full");
            return;
        }
        let (held, focus) = match kind {
            TileKind::Mark => (Held::Bar(index), Spot::Bar(0)),
            _ => (Held::Place(kind), Spot::Place(index, Lamp(1))),
        };
        self.pointer.held = Some(held);
        self.pointer.picked = None;
        self.pointer.focus = by_keys.then_some(focus);
    }

    /// A tile has been given a place, which may not be all that it needs.
    fn land(&mut self, kind: TileKind, index: usize, lamp: Lamp) {
        let mut tiles = kind.tiles(self.track().lamps());
        tiles.retain(|tile| tile.lamp().is_none_or(|own| own == lamp));
        match (&tiles[..], kind) {
            (&[tile], _) => self.insert(index, tile),
            (_, TileKind::Mark) => self.pointer.held = Some(Held::Bar(index)),
            _ => self.pointer.held = Some(Held::Partner(index, lamp)),
        }
    }

    fn insert(&mut self, index: usize, tile: Tile) {
        let mut track = self.track().clone();
        if track.insert(index, tile).is_ok() {
            self.edit(track);
        } else if track.tiles().len() == Track::MAX_TILES {
            self.refusal = Some("lab-refusal-full");
            self.pointer.held = None;
        }
    }

    fn remove(&mut self, index: usize) {
        let mut track = self.track().clone();
        if index < self.attempt.fixed() {
            self.refusal = Some("lab-refusal-fixed");
        } else if track.remove(index).is_some() {
            self.edit(track);
        }
    }
}
