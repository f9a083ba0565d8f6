//! The exhibit's settings: its file, the options laid over it, and `--check`.

use std::io::Write;
use std::path::{Path, PathBuf};

use super::args::KioskArgs;
use super::failure::{Failure, Result, printable, refuse_if_any, tell};
use super::languages;
use super::table::{self, Align};
use crate::player::Options;
use crate::rules::{self, Game, Position};
use crate::store::{Hours, KioskConfig, Store};
use crate::text::Text;

pub fn print_config(out: &mut impl Write) -> Result {
    Ok(out.write_all(KioskConfig::DOCUMENTED.as_bytes())?)
}

pub fn check(args: &KioskArgs, out: &mut impl Write) -> Result {
    let store = Store::open(args.data.dir.as_deref());
    let own = store.own_kiosk_file();
    let file = args.config.as_ref().unwrap_or(&own);
    let (mut config, verdict) = if args.config.is_none() && !own.exists() {
        let verdict = "does not exist, so the defaults apply";
        (KioskConfig::default(), verdict)
    } else {
        let config = store.check_kiosk_file(file).map_err(Failure::bad_input)?;
        (config, "is good")
    };
    apply_options(args, &store, &mut config)?;

    let text = Text::new(None, Some(&language_folder(&config, &store)));
    let mut problems: Vec<String> = (unknown_languages(&config, &store).into_iter())
        .map(|problem| format!("{}, {problem}", file.display()))
        .collect();
    problems.extend_from_slice(text.problems());
    #[cfg(feature = "gui")]
    problems.extend(bad_fonts(&config, &text));
    refuse_if_any(&problems)?;
    let is_empty = crate::user_file::read(file).is_ok_and(|text| text.trim().is_empty());
    let empty = is_empty.then(|| "it is empty, so the defaults apply".to_owned());
    for warning in config.warnings().into_iter().chain(empty) {
        tell("warning", format!("{}, {warning}", file.display()));
    }
    writeln!(out, "{} {verdict}", file.display())?;
    let rows = summary(
        &config,
        &text,
        store.folder(),
        args.window.events.as_deref(),
    );
    let rows: Vec<_> = (rows
        .into_iter()
        .map(|(topic, value)| vec![topic, printable(&value)]))
    .collect();
    Ok(table::write(out, &[Align::Left], &rows)?)
}

/// A complaint for each font, the file's own or a language's, that would leave text blank.
#[cfg(feature = "gui")]
fn bad_fonts(config: &KioskConfig, text: &Text) -> Vec<String> {
    let languages = text.offered(&config.languages).into_iter();
    let fonts = languages.filter_map(|language| text.font_of(&language.tag));
    (fonts.chain(config.font.clone()))
        .filter(|font| !crate::gui::is_font(font))
        .map(|font| {
            format!(
                "font: {} is not a whole TrueType or OpenType font",
                font.display()
            )
        })
        .collect()
}

/// What was understood, topic by topic, in the file's own words. The PIN is never among them.
fn summary(
    config: &KioskConfig,
    text: &Text,
    data: &Path,
    events: Option<&Path>,
) -> Vec<(String, String)> {
    let either = |is_on, on: &str, off: &str| if is_on { on } else { off }.to_owned();
    let place = |path: &Path| {
        std::path::absolute(path)
            .unwrap_or(path.into())
            .display()
            .to_string()
    };
    let languages = text.offered(&config.languages).into_iter();
    let languages =
        joined(languages.map(|language| format!("{} ({})", language.tag, language.name)));
    let games = config.games.iter().map(|&game| match game {
        Game::Odds => game.to_string(),
        _ => format!("{game} ({})", config.rule.unwrap_or(game.default_rule())),
    });
    let choice = either(config.visitor_levels, "visitors may change it", "fixed");
    let KioskConfig {
        idle_seconds,
        warning_seconds,
        ..
    } = config;
    let mut rows: Vec<_> = [
        ("language", config.language.clone()),
        ("languages", languages),
        ("level", format!("{}, {choice}", config.level)),
        ("games", joined(games)),
        ("lab", either(config.lab, "offered", "off")),
        ("qubits", either(config.qubits, "offered", "off")),
        (
            "reset",
            format!("after {idle_seconds} s idle and {warning_seconds} s of warning"),
        ),
        (
            "pin",
            either(
                config.pin.is_some(),
                "set",
                "not set, so there is no staff panel",
            ),
        ),
        ("data", place(data)),
    ]
    .into_iter()
    .chain(events.map(|events| ("events", events.display().to_string())))
    .chain(config.address.clone().map(|address| ("address", address)))
    .chain(config.font.as_deref().map(|font| ("font", place(font))))
    .map(|(topic, value)| (topic.to_owned(), value))
    .collect();
    rows.extend((config.keys.iter().zip(config.gamepad.iter())).map(
        |((button, keys), (_, pad))| {
            (
                button.to_string(),
                format!("keys: {}; gamepad: {}", joined(keys), joined(pad)),
            )
        },
    ));
    rows.extend(hours(&config.hours));
    rows
}

/// The week, the dates, and how things stand by this computer's clock.
fn hours(hours: &Hours) -> Vec<(String, String)> {
    let now = jiff::ZonedDateTime::now().datetime();
    let week =
        (hours.week()).map(|(day, spans)| (format!("{day:?}").to_lowercase(), joined(spans)));
    let dates = hours.dates().map(|(date, spans)| {
        let past = if date < now.date() { ", past" } else { "" };
        (
            date.to_string(),
            format!("{} ({}{past})", joined(spans), date.strftime("%A")),
        )
    });
    let state = if hours.is_open(now) { "open" } else { "closed" };
    let now = format!("{}, {state}", now.strftime("%A %Y-%m-%d %H:%M"));
    week.chain(dates).chain([("now".to_owned(), now)]).collect()
}

fn joined(items: impl IntoIterator<Item: ToString>) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    match items.is_empty() {
        true => "none".to_owned(),
        false => items.join(", "),
    }
}

/// Lays the command line over the file, and returns the machine's other options. The level
/// goes into `config` alone, so that a visitor can still choose another.
pub fn apply_options(args: &KioskArgs, store: &Store, config: &mut KioskConfig) -> Result<Options> {
    args.rules.warn_if_rule_is_idle();
    let mut brain = args.machine.options();
    config.level = brain.level.take().unwrap_or(config.level);
    config.rule = args.rules.rule.or(config.rule);
    config.pace = args.window.pace.unwrap_or(config.pace);
    if let Some(game) = args.rules.game {
        config.games = vec![game];
    }
    if args.window.language.tag.is_some() {
        let text = args.window.language.text(&language_folder(config, store))?;
        config.language = text.language().to_owned();
    }

    // What cannot work must be refused now, and not in front of a visitor.
    let level = Some(config.level);
    for &game in &config.games {
        let rule = config.rule.unwrap_or(game.default_rule());
        for board in rules::starts(game, rule) {
            Options { level, ..brain }.resolve(&Position::new(game, rule, board)?)?;
        }
    }
    Ok(brain)
}

/// A complaint for each language that the file names and nobody has supplied.
pub fn unknown_languages(config: &KioskConfig, store: &Store) -> Vec<String> {
    let folder = language_folder(config, store);
    let text = Text::new(None, Some(&folder));
    let offered = config.languages.iter().map(|tag| ("languages", tag));
    ([("language", &config.language)].into_iter().chain(offered))
        .filter_map(|(key, tag)| {
            let complaint = languages::complaint_about(tag, &text, &folder)?;
            Some(format!("{key}: {complaint}"))
        })
        .collect()
}

fn language_folder(config: &KioskConfig, store: &Store) -> PathBuf {
    (config.language_folder.clone()).unwrap_or_else(|| store.languages_folder())
}
