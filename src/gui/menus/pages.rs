//! The pages of the desktop game and of the demo.

use super::model::Form;
use super::{Control, Page, Row, Sheet, Widget};
use crate::game::{Opponent, Side};
use crate::gui::demo::{CHAPTERS, Lesson, Subject};
use crate::gui::flow::{Action, Controls, Preference};
use crate::gui::prelude::*;
use crate::store::Pace;

const MOVES_A_PAGE: usize = 18;

impl Controls<'_> {
    pub fn sheet(&self) -> Sheet {
        if let Some(seconds) = self.kiosk.as_ref().and_then(|kiosk| kiosk.countdown()) {
            return self.anyone_there(seconds);
        }
        let Some(page) = self.menu.page else {
            return Sheet::new(Form::Dock, String::new(), self.dock());
        };
        let (title, rows) = match page {
            Page::Main => ("menu-title", self.main()),
            Page::Board | Page::Opponent => ("menu-setup", self.setup_screen(page)),
            Page::Settings => ("menu-settings", self.settings_page()),
            Page::Moves(leaf) => ("strip-moves", self.moves(leaf)),
            Page::Keys => (
                "menu-keys",
                self.prose(&["keys-game", "keys-menus", "keys-demo", "keys-gamepad"]),
            ),
            Page::About => (
                "menu-about",
                self.prose(&[
                    "about-1940",
                    "about-replica",
                    "about-quantum",
                    "about-credits",
                ]),
            ),
            Page::Chapters => ("lectern-chapters", self.chapters()),
            Page::Seed => (
                "seed-title",
                self.keypad(self.text.get("seed-help"), self.menu.digits.clone()),
            ),
            _ => return self.exhibit_page(page),
        };
        Sheet::new(Form::Panel, self.text.get(title), rows)
    }

    pub(super) fn button(&self, key: &str, action: Action) -> Control {
        Control::button(self.text.get(key), action)
    }

    pub(super) fn with_back(&self, mut rows: Vec<Row>) -> Vec<Row> {
        rows.extend([Row::Gap, Row::of([self.button("menu-back", Action::Back)])]);
        rows
    }

    fn prose(&self, keys: &[&str]) -> Vec<Row> {
        self.with_back(
            keys.iter()
                .map(|key| Row::Words(self.text.get(key)))
                .collect(),
        )
    }

    fn main(&self) -> Vec<Row> {
        let open = |key, page| self.button(key, Action::Open(page));
        let export = self
            .button("menu-export", Action::Export)
            .enabled(self.exportable().is_some());
        let mut rows = vec![Row::of([self
            .button("menu-continue", Action::Close)
            .primary()])];
        if self.demo.is_on() {
            rows.push(Row::of([open("lectern-chapters", Page::Chapters), export]));
        } else {
            rows.push(Row::of([
                open("menu-setup", Page::Board),
                self.button("menu-restart", Action::NewGame),
            ]));
            rows.extend(self.storage.resumable().map(|game| {
                let label = say!(
                    self.text,
                    "menu-resume",
                    board = game.position().board().to_string()
                );
                Row::of([Control::button(label, Action::ResumeShelved)])
            }));
            let why = self
                .button("dock-why", Action::Why)
                .enabled(self.table.last_turn().is_some());
            rows.extend([
                Row::of([open("strip-moves", Page::Moves(0)), why]),
                Row::of([self.button("menu-tour", Action::Tour), export]),
            ]);
        }
        rows.extend([
            Row::of([
                open("menu-settings", Page::Settings),
                open("menu-keys", Page::Keys),
            ]),
            Row::of([open("menu-about", Page::About)]),
            Row::Gap,
        ]);
        if !self.demo.is_on() {
            let (record, setup) = (&self.storage.record, self.table.game().setup());
            let beaten = crate::rules::starts(setup.game, setup.rule)
                .iter()
                .filter(|start| record.has_beaten(setup.game, setup.rule, start))
                .count();
            let line = say!(
                self.text,
                "menu-record",
                played = record.played(),
                wins = record.wins(),
                unhelped = record.unaided_wins(),
                beaten = beaten
            );
            rows.push(Row::Words(line));
        }
        rows.push(Row::of([self.button("menu-quit", Action::Quit)]));
        rows
    }

    pub(super) fn volume(&self) -> Row {
        let set = |share: f32| Action::Prefer(Preference::Volume((share * 100.0).round() as u8));
        let value = f32::from(self.settings.volume) / 100.0;
        let slider = Control::new(
            self.text.percent(value.into()),
            Widget::Slider {
                value,
                steps: 10,
                marks: Vec::new(),
                set,
            },
        );
        Row::labelled(self.text.get("settings-volume"), [slider])
    }

    fn settings_page(&self) -> Vec<Row> {
        let (text, now) = (&self.text, &self.settings);
        let switch = |key: &str, on: bool, set: fn(bool) -> Preference| {
            let side = |word, value| {
                Control::choice(text.get(word), on == value, Action::Prefer(set(value)))
            };
            Row::labelled(
                text.get(key),
                [side("menu-on", true), side("menu-off", false)],
            )
        };
        let paces = [Pace::Slow, Pace::Normal, Pace::Fast, Pace::Instant].map(|pace| {
            Control::choice(
                text.get(&format!("pace-{pace}")),
                now.pace == pace,
                Action::Prefer(Preference::Pace(pace)),
            )
        });
        let mut rows = vec![
            self.volume(),
            switch("settings-sound", !now.muted, |on| Preference::Muted(!on)),
            Row::labelled(text.get("settings-pace"), paces),
            switch("settings-hints", now.hints, Preference::Hints),
            switch(
                "settings-motion",
                now.reduced_motion,
                Preference::ReducedMotion,
            ),
            switch(
                "settings-contrast",
                now.high_contrast,
                Preference::HighContrast,
            ),
            switch(
                "settings-fullscreen",
                now.fullscreen,
                Preference::Fullscreen,
            ),
        ];
        let languages = text.available();
        for (line, languages) in languages.chunks(4).enumerate() {
            let choices = languages.iter().map(|language| {
                Control::choice(
                    language.name.clone(),
                    language.tag == text.language(),
                    Action::Prefer(Preference::Language(language.tag.clone())),
                )
            });
            rows.push(Row::labelled(
                if line == 0 {
                    text.get("settings-language")
                } else {
                    String::new()
                },
                choices,
            ));
        }
        if languages
            .iter()
            .any(|language| language.tag == text.language() && language.model_translated)
        {
            rows.push(Row::Words(text.get("settings-model-translated")));
        }
        self.with_back(rows)
    }

    fn moves(&self, leaf: usize) -> Vec<Row> {
        let (game, text) = (self.table.game(), &self.text);
        let opponent = game.setup().opponent;
        let entries: Vec<Control> = (game
            .history()
            .iter()
            .enumerate()
            .skip(leaf * MOVES_A_PAGE)
            .take(MOVES_A_PAGE))
        .map(|(ply, entry)| {
            // A slip is marked only afterwards, or the list would be a hint.
            let slip = if game.winner().is_some() && entry.gave_win_away() {
                " ?"
            } else {
                ""
            };
            let label = format!(
                "{}. {}: {}{slip}",
                ply + 1,
                text.side_name(entry.side, opponent),
                text.move_words(game.setup().game, entry.played)
            );
            if entry.side == Side::Machine && opponent != Opponent::Human {
                Control::readout(label)
            } else {
                Control::button(label, Action::RewindTo(ply))
            }
        })
        .collect();
        let mut rows = vec![Row::Words(text.get(if entries.is_empty() {
            "moves-none"
        } else {
            "moves-help"
        }))];
        rows.extend(entries.chunks(2).map(|pair| {
            Row::of(
                pair.iter()
                    .cloned()
                    .chain([Control::readout(String::new())])
                    .take(2),
            )
        }));
        let more = game.history().len() > (leaf + 1) * MOVES_A_PAGE;
        let turn = |key, leaf| self.button(key, Action::Open(Page::Moves(leaf)));
        let back = self.button("menu-back", Action::Back);
        let foot = if more || leaf > 0 {
            vec![
                turn("moves-earlier", leaf.saturating_sub(1)).enabled(leaf > 0),
                back,
                turn("moves-later", leaf + 1).enabled(more),
            ]
        } else {
            vec![back]
        };
        rows.extend([Row::Gap, Row::of(foot)]);
        rows
    }

    fn chapters(&self) -> Vec<Row> {
        let chapter = |number: usize| {
            let label = format!("{number}. {}", self.text.get(&format!("chapter-{number}")));
            Row::of([Control::choice(
                label,
                self.demo.subject == Subject::Chapter(number),
                Action::Lesson(Lesson::Chapter(number)),
            )])
        };
        self.with_back((1..=CHAPTERS).map(chapter).collect())
    }

    pub(super) fn keypad(&self, help: String, shown: String) -> Vec<Row> {
        let digit = |digit: u8| Control::button(digit.to_string(), Action::Digit(digit));
        let mut rows = vec![
            Row::Words(help),
            Row::of([Control::readout(format!("{shown}_")).primary()]),
        ];
        rows.extend([[1, 2, 3], [4, 5, 6], [7, 8, 9]].map(|digits| Row::of(digits.map(digit))));
        let typed = !self.menu.digits.is_empty();
        rows.push(Row::of([
            self.button("keypad-erase", Action::Erase).enabled(typed),
            digit(0),
            self.button("keypad-done", Action::Submit)
                .primary()
                .enabled(typed),
        ]));
        self.with_back(rows)
    }
}
