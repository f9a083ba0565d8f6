//! The exhibit's settings: its file, the options laid over it, and `--check`.

use std::io::Write;
use std::path::PathBuf;

use super::args::KioskArgs;
use super::failure::{Failure, Result, refuse_if_any};
use super::languages;
use crate::player::Options;
use crate::rules::{self, Position};
use crate::store::{KioskConfig, Store};
use crate::text::Text;

pub fn print_config(out: &mut impl Write) -> Result {
    Ok(out.write_all(KioskConfig::DOCUMENTED.as_bytes())?)
}

pub fn check(args: &KioskArgs, out: &mut impl Write) -> Result {
    let store = Store::open(args.data.dir.as_deref());
    let own = store.own_kiosk_file();
    let file = args.config.as_ref().unwrap_or(&own);
    let (mut config, verdict) = if args.config.is_none() && !own.exists() {
        (
            KioskConfig::default(),
            "does not exist, so the defaults apply",
        )
    } else {
        (
            KioskConfig::read(file).map_err(Failure::bad_input)?,
            "is good",
        )
    };
    apply_options(args, &store, &mut config)?;

    let text = Text::new(None, Some(&language_folder(&config, &store)));
    let mut problems: Vec<String> = (unknown_languages(&config, &store).into_iter())
        .map(|problem| format!("{}, {problem}", file.display()))
        .collect();
    problems.extend_from_slice(text.problems());
    #[cfg(feature = "gui")]
    if let Some(font) = config
        .font
        .as_deref()
        .filter(|font| !crate::gui::is_font(font))
    {
        problems.push(format!(
            "{}, font: {} is not a TrueType or OpenType font",
            file.display(),
            font.display()
        ));
    }
    refuse_if_any(&problems)?;
    Ok(writeln!(out, "{} {verdict}", file.display())?)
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
