//! A person's turn while it is under way: lamps go out one by one and can be relit.

use super::Match;
use crate::rules::{Board, Game, Move, Source};

/// Why a press did nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, thiserror::Error)]
pub enum Refusal {
    /// The turn was ended with no lamp out.
    #[error("a turn must put out at least one lamp")]
    EmptyTurn,
    /// This turn already takes from the source given.
    #[error("this turn already takes from elsewhere")]
    OtherRow(Source),
    /// Too few lamps are lit there.
    #[error("too few lamps are lit there")]
    RowEmpty,
    /// More pebbles than one turn of odds may take.
    #[error("a turn takes at most three pebbles")]
    TooMany,
    /// No lamp has been put out this turn.
    #[error("no lamp has been put out this turn")]
    NothingToRelight,
    /// The machine is to move.
    #[error("it is the machine's turn")]
    NotYourTurn,
    /// The game has been decided.
    #[error("the game is over")]
    GameOver,
}

type Drafted = Result<Option<Move>, Refusal>;

impl Match {
    /// The lamps put out so far this turn.
    pub fn draft(&self) -> Option<Move> {
        self.draft
    }

    /// The lamps that are lit now: the position's board less the draft.
    pub fn lit(&self) -> Board {
        let board = self.position.board();
        self.draft
            .map_or_else(|| board.clone(), |draft| board.without(draft))
    }

    /// Puts out `lamps` more, as a row's button does.
    pub fn press(&mut self, from: Source, lamps: u8) -> Result<(), Refusal> {
        self.draft = self.draft_after_press(from, lamps)?;
        Ok(())
    }

    /// Sets the draft outright, as a click on a lamp does; taking 0 clears it. In Wythoff's game,
    /// selecting as many from one row as are out in the other takes them from both.
    pub fn select(&mut self, wanted: Move) -> Result<(), Refusal> {
        self.draft = self.draft_after_select(wanted)?;
        Ok(())
    }

    /// A click on a lamp, counted from 0 along its row. A lit lamp goes out with all those after
    /// it; one put out this turn lights again with all those before it.
    pub(crate) fn click(&mut self, row: usize, index: u8) -> Result<(), Refusal> {
        self.draft = self.draft_after_click(row, index)?;
        Ok(())
    }

    /// The draft that [`Match::press`] would leave, or why it would refuse.
    pub(crate) fn draft_after_press(&self, from: Source, lamps: u8) -> Drafted {
        self.check_turn()?;
        self.check_lock(from)?;
        let so_far = self.draft.map_or(0, |draft| draft.take);
        let take = so_far.checked_add(lamps).ok_or(Refusal::RowEmpty)?;
        self.checked(Move { from, take })
    }

    /// The draft that [`Match::select`] would leave, or why it would refuse.
    pub(crate) fn draft_after_select(&self, wanted: Move) -> Drafted {
        self.check_turn()?;
        if self.mirrors_draft(wanted) {
            return self.checked(Move {
                from: Source::Both,
                ..wanted
            });
        }
        if wanted.take > 0 {
            self.check_lock(wanted.from)?;
        }
        self.checked(wanted)
    }

    /// The draft that [`Match::click`] would leave, or why it would refuse.
    pub(crate) fn draft_after_click(&self, row: usize, index: u8) -> Drafted {
        self.check_turn()?;
        let lamps = self.position.board().rows().get(row).copied();
        let to_the_end = lamps.unwrap_or(0).saturating_sub(index);
        if to_the_end == 0 {
            return Err(Refusal::RowEmpty);
        }
        let here = self.draft.filter(|draft| draft.from.covers(row));
        let is_out = here.is_some_and(|draft| to_the_end <= draft.take);
        self.draft_after_select(Move {
            from: here.map_or(Source::Row(row), |draft| draft.from),
            take: to_the_end - u8::from(is_out),
        })
    }

    /// Relights the last lamp put out this turn.
    pub fn relight(&mut self) -> Result<(), Refusal> {
        self.check_turn()?;
        let draft = self.draft.ok_or(Refusal::NothingToRelight)?;
        self.draft = self.checked(Move {
            take: draft.take - 1,
            ..draft
        })?;
        Ok(())
    }

    /// Relights every lamp put out this turn.
    pub fn relight_all(&mut self) {
        self.draft = None;
    }

    /// Plays the draft.
    pub fn end_turn(&mut self) -> Result<Move, Refusal> {
        self.check_turn()?;
        let draft = self.draft.ok_or(Refusal::EmptyTurn)?;
        self.play(draft).map_err(|_| Refusal::RowEmpty)?;
        Ok(draft)
    }

    /// Refuses unless a person is to move.
    pub(crate) fn check_turn(&self) -> Result<(), Refusal> {
        if self.winner().is_some() {
            Err(Refusal::GameOver)
        } else if self.to_move().is_person() {
            Ok(())
        } else {
            Err(Refusal::NotYourTurn)
        }
    }

    fn check_lock(&self, from: Source) -> Result<(), Refusal> {
        match self.draft {
            Some(draft) if draft.from != from => Err(Refusal::OtherRow(draft.from)),
            _ => Ok(()),
        }
    }

    fn mirrors_draft(&self, wanted: Move) -> bool {
        let mirrors = |draft: Move| {
            draft.take == wanted.take
                && matches!(
                    (draft.from, wanted.from),
                    (Source::Row(0), Source::Row(1) | Source::Both)
                        | (Source::Row(1), Source::Row(0) | Source::Both)
                )
        };
        self.position.game() == Game::Wythoff && self.draft.is_some_and(mirrors)
    }

    fn checked(&self, wanted: Move) -> Drafted {
        if wanted.take > self.position.most_from(wanted.from) {
            let pile_has_them = self.position.game() == Game::Odds
                && wanted.from == Source::Row(0)
                && wanted.take <= self.position.board().longest();
            return Err(if pile_has_them {
                Refusal::TooMany
            } else {
                Refusal::RowEmpty
            });
        }
        Ok((wanted.take > 0).then_some(wanted))
    }
}
