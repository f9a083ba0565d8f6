//! What the conversation says about the fair: the case of tokens, groups, and the review.

use std::io::{self, Write};

use super::show::Show;
use crate::cli::table::{self, Align};
use crate::fair::{Group, Grouping, Idea, Progress, Table, Token, Verdict};
use crate::game::First;
use crate::text::say;

impl Show<'_> {
    pub fn table_heading(&self, table: Table, out: &mut impl Write) -> io::Result<()> {
        let text = self.text;
        writeln!(
            out,
            "\n{}\n{}",
            text.table_name(table),
            text.idea(Idea::of(self.game))
        )?;
        if Table::offers_pass(self.game) {
            writeln!(out, "{}", text.get("talk-may-pass"))?;
        }
        Ok(())
    }

    /// The token of a won table, and where to go from here.
    pub fn table_won(&self, next: Table, out: &mut impl Write) -> io::Result<()> {
        let line = say!(
            self.text,
            "talk-next-table",
            table = self.text.table_name(next)
        );
        writeln!(out, "{}\n{line}", self.text.token_reason(self.game))
    }

    pub fn tables(&self, progress: &Progress, out: &mut impl Write) -> io::Result<()> {
        let text = self.text;
        let line = |table: Table| {
            let (setup, token) = (table.setup(First::Player), progress.token(table));
            vec![
                text.table_name(table),
                setup.board.to_string(),
                text.opponent_line(&setup),
                token
                    .map(|token| text.token_name(token))
                    .unwrap_or_default(),
            ]
        };
        table::write(out, &[Align::Left], &Vec::from_iter(Table::all().map(line)))?;
        let (won, gold) = (progress.count(Token::Silver), progress.count(Token::Gold));
        writeln!(out, "{}", say!(text, "case-count", won = won, gold = gold))?;
        writeln!(out, "{}", text.get("talk-pick-table"))
    }

    /// Each row in its groups, if the game has any.
    pub fn groups(&self, out: &mut impl Write) -> io::Result<()> {
        let position = self.game.position();
        let mut groups = Grouping::taught_in(self.game).groups(position);
        if groups.is_empty() {
            return Ok(());
        }
        groups.sort_by_key(|group| (group.row, group.start));
        let drawn = |group: &Group| match group.partner {
            Some(_) => format!("({})", group.size),
            None => format!("[{}]", group.size),
        };
        let line = |row: &[Group]| {
            let label = say!(self.text, "bar-row", row = row[0].row + 1);
            vec![label, Vec::from_iter(row.iter().map(drawn)).join(" ")]
        };
        let rows = groups.chunk_by(|one, other| one.row == other.row);
        table::write(out, &[Align::Left], &Vec::from_iter(rows.map(line)))?;
        writeln!(out, "{}", self.text.get("talk-groups-key"))
    }

    /// Every move of a finished game with its verdict, and the better move for a blunder.
    pub fn review(&self, out: &mut impl Write) -> io::Result<()> {
        let (text, mut rows) = (self.text, Vec::new());
        for (number, entry) in (1usize..).zip(self.game.history()) {
            let verdict = Verdict::of(entry);
            let mut row = vec![
                number.to_string(),
                entry.before.board().to_string(),
                self.moved(entry),
                text.verdict_name(verdict),
            ];
            if let Verdict::Blunder { better } = verdict {
                let better = text.move_words(entry.before.game(), better);
                row.push(say!(text, "review-better", better = better));
            }
            rows.push(row);
        }
        table::write(out, &[Align::Right, Align::Left], &rows)
    }
}
