//! Writes the scene for this frame, from the game, the demo and the menus.

use super::table::{HINT_STEPS, Phase};
use super::{Settings, Table};
use crate::game::{Entry, Opponent, Side};
use crate::gui::cabinet::{Desk, Panel};
use crate::gui::demo::Demo;
use crate::gui::input::{Device, Pointer};
use crate::gui::kiosk::Kiosk;
use crate::gui::menus::{Menu, Page};
use crate::gui::prelude::*;
use crate::gui::scene::{Cabinet, Legend, Scene};
use crate::gui::show::{Caption, Chart, Histogram, Picture, Strip, View};
use crate::player::relay_move;
use crate::rules::{Game, classic_start};

/// A run that is quicker than this shows no progress bar.
const PATIENCE_SECONDS: f32 = 0.25;

pub fn compose(
    mut commands: Commands,
    (table, demo, menu, kiosk): (Res<Table>, Res<Demo>, Res<Menu>, Option<Res<Kiosk>>),
    (settings, text, layout): (Res<Settings>, Res<Wording>, Res<Layout>),
    (pointer, device): (Res<Pointer>, Res<Device>),
) {
    let advice = match (kiosk.is_some(), *device) {
        (true, _) => "exhibit",
        (false, Device::Gamepad) => "gamepad",
        (false, _) => "desk",
    };
    let mut scene = demo.scene(&text).unwrap_or_else(|| {
        let mut cabinet = table.cabinet(&text, kiosk.is_some());
        let hovered = pointer
            .hover()
            .and_then(|point| cabinet.panel.socket_at(layout.cabinet, point));
        cabinet.preview = hovered
            .filter(|_| menu.page.is_none() && *device == Device::Mouse)
            .and_then(|socket| table.preview(socket));
        cabinet.cursor =
            Some(table.cursor).filter(|_| advice == "gamepad" && table.awaits_person());
        Scene {
            cabinet,
            picture: table.picture(advice, &text),
        }
    });
    match menu.page {
        Some(Page::Board | Page::Opponent) => {
            if let Ok(start) = menu.setup.start() {
                scene.cabinet = Cabinet {
                    legend: None,
                    opponent: menu.setup.opponent,
                    ..Cabinet::showing(&start)
                };
                scene.picture.halos.clear();
            }
        }
        Some(page) if page.is_cards() => {
            scene.cabinet.desk = Desk(Panel::holding(Game::Nim, &classic_start()));
            (scene.cabinet.wide_button, scene.cabinet.wide_button_invites) = ("menu-close", false);
            if page == Page::HowToPlay {
                let caption = Caption {
                    title: text.get("guide-heading"),
                    body: text.get("exhibit-buttons"),
                };
                scene.picture = Picture::still(caption, Chart::Guide, table.moves());
            }
        }
        _ => {}
    }
    if settings.reduced_motion {
        match &mut scene.picture.chart {
            Chart::Histogram(histogram) => (histogram.flight, histogram.latest) = (0.0, None),
            Chart::Token { seconds, .. } => *seconds = f32::MAX,
            _ => {}
        }
    }
    commands.insert_resource(scene);
}

impl Table {
    fn cabinet(&self, text: &Text, at_exhibit: bool) -> Cabinet {
        let game = &self.game;
        let legend = match (game.winner(), game.to_move()) {
            (None, _) if self.exhibition => Some(Legend::OtherMoves),
            (Some(_), _) if self.exhibition => Some(Legend::OtherWins),
            (Some(Side::Player), _) => Some(Legend::PlayerWins),
            (Some(_), _) => Some(Legend::OtherWins),
            (None, Side::Player) => Some(Legend::PlayerMoves),
            (None, _) => Some(Legend::OtherMoves),
        };
        let wide_button = match self.phase {
            _ if self.exhibition => "desk-play",
            Phase::Over if at_exhibit => "dock-menu",
            Phase::Over => "desk-play-again",
            Phase::Thinking(..) | Phase::Showing(_) if at_exhibit => "dock-skip",
            _ => "desk-end-turn",
        };
        Cabinet {
            panel: self.panel(),
            desk: Desk(self.panel()),
            lit: game.lit(),
            touched: game.draft().map(|draft| draft.from),
            legend,
            opponent: game.setup().opponent,
            holdings: [Side::Player, game.other_side()].map(|side| game.held_by(side)),
            wide_button,
            wide_button_invites: game.draft().is_some()
                || game.winner().is_some()
                || self.exhibition,
            refusal: self
                .refusal
                .map(|(refusal, age)| (text.refusal(game.setup().game, refusal), age)),
            ..Cabinet::showing(game.position())
        }
    }

    fn moves(&self) -> Strip {
        Strip::Moves(self.game.history().to_vec(), self.game.setup().opponent)
    }

    /// The machine's last turn, or else how to play.
    fn resting_chart(&self) -> Chart {
        match (&self.last, self.last_machine_entry()) {
            (Some(run), _) => Chart::Histogram(Histogram::finished(run)),
            (None, Some((_, entry))) if self.game.setup().opponent == Opponent::Relay => {
                Chart::Theory(entry.before.clone(), 3.0)
            }
            _ => Chart::Guide,
        }
    }

    fn picture(&self, advice: &str, text: &Text) -> Picture {
        let lines = |stem: &str| Caption {
            title: text.get(&format!("{stem}-title")),
            body: text.get(&format!("{stem}-body")),
        };
        match (&self.phase, self.hint) {
            (Phase::Showing(script), _) => script.picture(View::default(), text),
            (Phase::Thinking(job, _), _) if self.age > PATIENCE_SECONDS => Picture::still(
                lines("thinking"),
                Chart::Waiting(job.progress()),
                self.moves(),
            ),
            (Phase::Thinking(..), _) => {
                Picture::still(lines("thinking"), self.resting_chart(), self.moves())
            }
            (Phase::Stalled, _) => {
                Picture::still(lines("stalled"), self.resting_chart(), self.moves())
            }
            (Phase::Over, _) if self.exhibition => {
                Picture::still(lines("exhibition"), self.resting_chart(), self.moves())
            }
            (Phase::Over, _) => self.result(text),
            (_, Some(step)) => {
                let position = self.game.position();
                let title = say!(text, "hint-title", step = step + 1, steps = HINT_STEPS);
                let body = text
                    .hint_steps(position)
                    .into_iter()
                    .nth(step)
                    .unwrap_or_default();
                Picture::theory(
                    Caption { title, body },
                    position,
                    step as f32 + span(self.age, 0.0, 1.2),
                    self.moves(),
                )
            }
            _ => Picture::still(
                self.invitation(advice, text),
                self.resting_chart(),
                self.moves(),
            ),
        }
    }

    fn invitation(&self, advice: &str, text: &Text) -> Caption {
        let (game, setup) = (&self.game, self.game.setup());
        let title = match setup.opponent {
            Opponent::Human => say!(
                text,
                "turn-title-person",
                who = text.side_name(game.to_move(), setup.opponent)
            ),
            _ => text.get("turn-title"),
        };
        let body = match (game.draft(), game.history().last()) {
            (Some(draft), _) => say!(
                text,
                &format!("turn-finish-{advice}"),
                words = text.move_words(setup.game, draft)
            ),
            (None, last) => {
                let what = text.get(&match advice {
                    "gamepad" => "turn-begin-gamepad".to_owned(),
                    _ => format!("turn-begin-{}", setup.game),
                });
                match last {
                    Some(entry) => {
                        let (who, words) = (
                            text.side_name(entry.side, setup.opponent),
                            text.move_words(setup.game, entry.played),
                        );
                        say!(text, "turn-after", who = who, words = words, what = what)
                    }
                    None => format!("{}. {what}", text.rule_line(setup.game, setup.rule)),
                }
            }
        };
        Caption { title, body }
    }

    fn result(&self, text: &Text) -> Picture {
        let (game, setup) = (&self.game, self.game.setup());
        let winner = game.winner().unwrap_or(Side::Player);
        let loser = game.loser().unwrap_or(Side::Player);
        let slip = game
            .turning_point(loser)
            .and_then(|ply| Some((ply, game.history().get(ply)?)));
        let words = |entry: &Entry| {
            let better = relay_move(&entry.before).unwrap_or(entry.played);
            [entry.played, better].map(|played| text.move_words(setup.game, played))
        };
        let line = |key: &str, (ply, entry): (usize, &Entry)| {
            let [played, better] = words(entry);
            say!(
                text,
                key,
                number = ply + 1,
                played = played,
                better = better
            )
        };
        let confession = game
            .turning_point(Side::Machine)
            .and_then(|ply| Some((ply, game.history().get(ply)?)))
            .map(|blunder| {
                let noisy = setup
                    .brain
                    .unchecked(&blunder.1.before)
                    .is_ok_and(|settings| settings.is_noisy());
                line(
                    if noisy {
                        "result-noise"
                    } else {
                        "result-chance"
                    },
                    blunder,
                )
            });
        let lesson = slip.map_or_else(
            || self.resting_chart(),
            |(_, entry)| Chart::Theory(entry.before.clone(), 3.0),
        );
        let explanation = || {
            slip.map_or_else(
                || text.get("result-lost-from-start"),
                |slip| line("result-lost-at", slip),
            )
        };
        let (title, body, chart) = match (setup.opponent, winner) {
            (Opponent::Human, _) => (
                say!(
                    text,
                    "result-person",
                    who = text.side_name(winner, setup.opponent)
                ),
                explanation(),
                lesson,
            ),
            (_, Side::Player) => {
                let praise = text.get(match (game.resigned(), game.helped()) {
                    (true, _) => "result-resigned",
                    (false, true) => "result-helped",
                    (false, false) => "result-unhelped",
                });
                let body = confession
                    .into_iter()
                    .fold(praise, |body, confession| format!("{body} {confession}"));
                (
                    text.get("result-won"),
                    body,
                    Chart::Token {
                        helped: game.helped(),
                        seconds: self.age,
                    },
                )
            }
            _ => (
                text.get("result-lost"),
                confession
                    .into_iter()
                    .fold(explanation(), |body, confession| {
                        format!("{body} {confession}")
                    }),
                lesson,
            ),
        };
        Picture::still(Caption { title, body }, chart, self.moves())
    }
}
