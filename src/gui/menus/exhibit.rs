//! The exhibit's pages: cards for visitors, and the panel for staff.

use super::model::Form;
use super::{Control, Page, Row, Sheet};
use crate::gui::flow::{Action, Controls};
use crate::gui::kiosk::{Kiosk, Visit};
use crate::gui::prelude::*;

const CARDS: usize = 4;
const DAYS_SHOWN: usize = 7;

impl Controls<'_> {
    pub(super) fn anyone_there(&self, seconds: u32) -> Sheet {
        let rows = vec![
            Row::Words(say!(self.text, "idle-body", seconds = seconds)),
            Row::Gap,
            Row::of([self.button("idle-stay", Action::Presence).primary()]),
        ];
        Sheet::new(Form::Question, self.text.get("idle-title"), rows)
    }

    pub(super) fn exhibit_page(&self, page: Page) -> Sheet {
        let Some(kiosk) = self.kiosk.as_deref() else {
            return Sheet::default();
        };
        let open = |key, page| self.button(key, Action::Open(page));
        let cards = |title, cards: Vec<Control>| {
            Sheet::new(Form::Cards, self.text.get(title), vec![Row::of(cards)])
        };
        let panel = |title, rows| Sheet::new(Form::Panel, self.text.get(title), rows);
        match page {
            Page::Short => {
                let new_game = Control {
                    primary: self.table.over_for().is_some(),
                    ..open("dock-new-game", Page::AnotherGame)
                };
                cards(
                    "menu-title",
                    vec![
                        open("guide-heading", Page::HowToPlay),
                        self.what_happened(),
                        open("settings-language", Page::Languages(0)),
                        new_game,
                    ],
                )
            }
            Page::HowToPlay => {
                let undo = self
                    .button("dock-undo", Action::Undo)
                    .enabled(self.settings.hints && self.table.game().can_undo());
                cards(
                    "guide-heading",
                    vec![
                        self.button("menu-continue", Action::Close).primary(),
                        self.hint_button(),
                        undo,
                        self.what_happened(),
                    ],
                )
            }
            Page::Languages(leaf) => cards("settings-language", self.language_cards(kiosk, leaf)),
            Page::AnotherGame => {
                let level = say!(
                    self.text,
                    "card-level",
                    level = self.text.level_name(kiosk.level)
                );
                let game = say!(
                    self.text,
                    "card-game",
                    game = self.text.game_name(kiosk.game)
                );
                let choices = vec![
                    self.button("setup-start", Action::NewGame).primary(),
                    Control::button(level, Action::Visit(Visit::NextLevel))
                        .enabled(kiosk.config.visitor_levels),
                    Control::button(game, Action::Visit(Visit::NextGame))
                        .enabled(kiosk.config.games.len() > 1),
                    self.button("menu-back", Action::Close),
                ];
                cards("dock-new-game", choices)
            }
            Page::Pin => {
                let help = match kiosk.lock.seconds_to_wait() {
                    0 => self.text.get("staff-pin"),
                    seconds => say!(self.text, "staff-wait", seconds = seconds),
                };
                panel(
                    "staff-title",
                    self.keypad(help, "•".repeat(self.menu.digits.len())),
                )
            }
            Page::InputTest => {
                let lines = kiosk
                    .inputs
                    .iter()
                    .map(|input| Row::of([Control::readout(input.clone())]));
                panel(
                    "staff-inputs",
                    self.with_back(
                        [Row::Words(self.text.get("staff-inputs-help"))]
                            .into_iter()
                            .chain(lines)
                            .collect(),
                    ),
                )
            }
            Page::Totals => panel("staff-totals", self.with_back(self.totals())),
            _ => {
                let mut rows = vec![
                    self.volume(),
                    Row::of([
                        open("staff-inputs", Page::InputTest),
                        open("staff-totals", Page::Totals),
                    ]),
                ];
                rows.push(Row::Words(say!(
                    self.text,
                    "staff-version",
                    version = env!("CARGO_PKG_VERSION")
                )));
                rows.extend(self.notices.all().cloned().map(Row::Words));
                rows.extend([
                    Row::Gap,
                    Row::of([
                        self.button("menu-quit", Action::Quit),
                        self.button("menu-close", Action::Close).primary(),
                    ]),
                ]);
                panel("staff-title", rows)
            }
        }
    }

    /// With more than four languages, the fourth card turns to the next three.
    fn language_cards(&self, kiosk: &Kiosk, leaf: usize) -> Vec<Control> {
        let offered = &kiosk.config.languages;
        let languages = self.text.available().into_iter().filter(|language| {
            offered.is_empty()
                || offered
                    .iter()
                    .any(|tag| tag.eq_ignore_ascii_case(&language.tag))
        });
        let mut cards: Vec<Control> = languages
            .map(|language| {
                let label = if language.model_translated {
                    format!(
                        "{}\n({})",
                        language.name,
                        self.text.get("card-model-translated")
                    )
                } else {
                    language.name
                };
                Control::choice(
                    label,
                    language.tag == self.text.language(),
                    Action::Visit(Visit::Speak(language.tag)),
                )
            })
            .collect();
        if cards.len() > CARDS {
            let leaves = cards.len().div_ceil(CARDS - 1);
            cards = cards
                .into_iter()
                .skip(leaf % leaves * (CARDS - 1))
                .take(CARDS - 1)
                .collect();
            cards.push(Control::button(
                "…".to_owned(),
                Action::Open(Page::Languages((leaf + 1) % leaves)),
            ));
        }
        cards
    }

    fn totals(&self) -> Vec<Row> {
        let line = |cells: [String; 5]| {
            Row::of(
                cells
                    .into_iter()
                    .zip([1.4, 1.0, 1.0, 1.0, 1.0])
                    .map(|(cell, weight)| Control::readout(cell).wide(weight)),
            )
        };
        let heads = [
            "totals-date",
            "totals-started",
            "totals-finished",
            "totals-abandoned",
            "totals-won",
        ]
        .map(|key| self.text.get(key));
        let days = self
            .storage
            .totals
            .iter()
            .flat_map(|totals| totals.days().iter().rev().take(DAYS_SHOWN))
            .map(|day| {
                let [started, finished, abandoned, won] =
                    [day.started, day.finished, day.abandoned, day.won]
                        .map(|count| self.text.count(count.into()));
                line([day.date.to_string(), started, finished, abandoned, won])
            });
        [line(heads)].into_iter().chain(days).collect()
    }
}
