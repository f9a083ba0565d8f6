//! The worksheets, and on a page apart their answers. One walk writes both, so they cannot differ.

use super::html::{Writer, escape, parse, row};
use super::plan::{self, Part, TILE_RULES, WORKSHEETS, Worksheet};
use crate::class::{Item, OwnTask};
use crate::lab::{Deal, FRIENDS, Lamp, Trace, Track};
use crate::text::say;

const ANSWER_HEADINGS: [&str; 4] = [
    "teach-head-number",
    "teach-head-track",
    "teach-head-result",
    "teach-head-why",
];

impl Writer<'_> {
    pub fn worksheets(&self) -> String {
        let lesson = |sheet: &Worksheet| {
            self.sheet(
                sheet.lesson,
                "teach-sheet-intro",
                sheet.rules,
                &self.parts(sheet, false),
            )
        };
        let (title, advice) = (
            self.element("h1", "teach-worksheets"),
            self.element("p", "teach-print"),
        );
        let sheets = String::from_iter(WORKSHEETS.iter().map(lesson));
        let quiz = self.sheet(
            "teach-quiz",
            "teach-quiz-intro",
            TILE_RULES,
            &self.quiz(false),
        );
        format!("<div class=\"screen-only\">\n{title}{advice}</div>\n{sheets}{quiz}")
    }

    /// One side of paper. All but `questions` are keys.
    fn sheet(&self, title: &str, intro: &str, rules: &[(&str, &str)], questions: &str) -> String {
        format!(
            "<section class=\"sheet\">\n<header>{}<span>{} {}</span></header>\n{}{}{questions}</section>\n",
            self.element("h2", title),
            self.line("teach-name"),
            "_".repeat(22),
            self.element("p", intro),
            self.rules(rules),
        )
    }

    pub fn answers(&self) -> String {
        let sheet = |sheet: &Worksheet| {
            let (title, parts) = (self.element("h2", sheet.lesson), self.parts(sheet, true));
            format!("<section>\n{title}{parts}</section>\n")
        };
        [
            self.element("h1", "teach-answers"),
            self.element("p", "teach-answers-intro"),
            String::from_iter(WORKSHEETS.iter().map(sheet)),
            format!(
                "<section>\n{}{}</section>\n",
                self.element("h2", "teach-quiz"),
                self.quiz(true)
            ),
        ]
        .concat()
    }

    fn parts(&self, sheet: &Worksheet, is_answered: bool) -> String {
        // Letters, so that no question is taken for the lab's task of the same number.
        let (mut page, mut letters) = (String::new(), 'A'..='Z');
        let mut letter = || letters.next().unwrap_or_default();
        let heading = |letter: char, words: &str| format!("<h3>{letter}. {}</h3>\n", escape(words));
        for part in sheet.parts {
            page += &match *part {
                Part::Tracks(key, tracks) => {
                    let line = |&(tiles, why): &(&'static str, &str)| {
                        let track = parse(tiles);
                        let cells = match is_answered {
                            true => [self.result(tiles, &track), self.line(why)],
                            false => Default::default(),
                        };
                        row(
                            "td",
                            [letter().to_string(), self.drawing(&track)]
                                .into_iter()
                                .chain(cells),
                        )
                    };
                    let rows = String::from_iter(tracks.iter().map(line));
                    let mut headings = ANSWER_HEADINGS;
                    if !is_answered {
                        headings[2..].copy_from_slice(&["teach-head-guess", "teach-head-result"]);
                    }
                    self.element("h3", key) + &self.table("tracks", &headings, &rows)
                }
                Part::Pieces(tiles) => {
                    let (words, table) = self.pieces(&parse(tiles), is_answered);
                    heading(letter(), &words) + &table
                }
                Part::Rounds => {
                    heading(letter(), &self.text.get("teach-rounds")) + &self.rounds(is_answered)
                }
                Part::Words(question, answer) => {
                    let room = match is_answered {
                        true => self.element("p", answer),
                        false => "<div class=\"line\"></div>\n".repeat(3),
                    };
                    heading(letter(), &self.text.get(question)) + &room
                }
            };
        }
        page
    }

    /// The chance of lit for one lamp, and of each possible pattern for more.
    fn result(&self, tiles: &'static str, track: &Track) -> String {
        let chances = Trace::of(track).chances().into_iter().enumerate();
        let shown = chances.filter(|&(pattern, chance)| match track.lamps() {
            1 => pattern == 1,
            _ => chance > 0.0,
        });
        let text = &self.text;
        let words =
            text.list(shown.map(|(it, chance)| {
                text.named(&text.pattern_name(track, it), &text.percent(chance))
            }));
        match self.site {
            Some(_) => self.link(plan::track(tiles), &words),
            None => escape(&words),
        }
    }

    /// The question, and its table. The first piece is filled in as an example.
    fn pieces(&self, track: &Track, is_answered: bool) -> (String, String) {
        let (text, last) = (&self.text, track.tiles().len() - 1);
        let (trace, tile) = (Trace::of(track), track.tiles()[last]);
        let before = &trace.branches(last)[0].state;
        let line = |pattern: usize| {
            let pieces = before
                .pieces(tile)
                .into_iter()
                .filter(|it| it.to == pattern);
            let sum = before.after(tile).bars()[pattern];
            let heights = pieces
                .map(|it| it.amount)
                .chain([sum])
                .map(|it| text.height(it.re));
            let mut cells = Vec::from_iter(heights.chain([text.percent(sum.norm_sqr())]));
            if !is_answered {
                cells[usize::from(pattern == 0)..].fill(String::new());
            }
            cells.insert(0, text.pattern_name(track, pattern));
            row("td", cells.iter().map(|cell| escape(cell)))
        };
        let headings = [
            "teach-head-lands",
            "teach-head-from-dark",
            "teach-head-from-lit",
            "teach-head-sum",
            "teach-head-chance",
        ];
        let [dark, lit] = [0, 1].map(|pattern| text.height(before.bars()[pattern].re));
        (
            say!(text, "teach-pieces", dark = dark, lit = lit),
            self.table("pieces", &headings, &(line(0) + &line(1))),
        )
    }

    /// Answered for the sheet on which every friend always says dark.
    fn rounds(&self, is_answered: bool) -> String {
        let line = |deal: Deal| {
            let said = if is_answered {
                self.line("lab-dark")
            } else {
                String::new()
            };
            let friend =
                |friend| format!("{} {said}", if deal.has_star(friend) { "★" } else { "–" });
            let needed = self.line(if deal.wants_odd() {
                "teach-odd"
            } else {
                "teach-even"
            });
            let verdict = match (is_answered, deal.is_won_by(0)) {
                (false, _) => "",
                (true, true) => "✓",
                (true, false) => "✗",
            };
            row(
                "td",
                Lamp::all(FRIENDS)
                    .map(friend)
                    .chain([needed, verdict.to_owned()]),
            )
        };
        let headings = [
            "teach-head-friend-1",
            "teach-head-friend-2",
            "teach-head-friend-3",
            "teach-head-needed",
            "teach-head-won",
        ];
        let advice = if is_answered {
            "teach-rounds-answer"
        } else {
            "teach-rounds-how"
        };
        self.element("p", advice) + &self.table("rounds", &headings, &Deal::ALL.map(line).concat())
    }

    fn quiz(&self, is_answered: bool) -> String {
        let (text, mut rows) = (&self.text, String::new());
        for (number, item) in (1..).zip(plan::quiz().items()) {
            if let Item::Own(OwnTask::Predict { track, question }, _) = item {
                let asked = text.question(*question, track.lamps());
                let (chance, why) = match is_answered {
                    true => (
                        text.percent(question.answer(track, &Trace::of(track))),
                        self.line(&format!("teach-quiz-{number}")),
                    ),
                    false => ("_".repeat(8), String::new()),
                };
                let result = escape(&text.named(&asked, &chance));
                rows += &row(
                    "td",
                    [format!("{number}"), self.drawing(track), result, why],
                );
            }
        }
        let mut headings = ANSWER_HEADINGS;
        if !is_answered {
            headings[2] = "teach-head-guess";
        }
        self.table("tracks quiz", &headings, &rows)
    }
}
