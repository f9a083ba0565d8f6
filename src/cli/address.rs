//! A web page's address as a command line: `?mode=lab&task=3` is `nimatron lab --task 3`.

use std::error::Error;

use clap::{CommandFactory, Parser};

use super::args::{Cli, Command};
use super::failure::{Failure, printable};
use super::windows;
use crate::gui::{Launch, Refused};

const MODES: [&str; 4] = ["play", "demo", "lab", "kiosk"];
/// What an address may set. An option comes after those that decide what it may be.
#[rustfmt::skip]
const OPTIONS: [&str; 21] = [
    "mode", "table", "task", "chapter", "game", "rule", "board", "lamps", "tiles", "first",
    "opponent", "circuit", "rounds", "level", "shots", "noise", "readout", "seed", "pace",
    "language", "mute",
];
/// A notice has room for this many characters of the option, and of the cause.
const ROOM: (usize, usize) = (40, 220);

/// What `query` opens. A bad option is left out and named, and the others still apply.
pub fn launch(query: &str) -> Result<Launch, String> {
    let (mut options, mut refused) = known_options(query);
    let mut mode = None;
    if let Some((_, asked)) = options.first().filter(|(name, _)| *name == "mode") {
        match MODES.iter().find(|mode| mode.eq_ignore_ascii_case(asked)) {
            Some(&found) => mode = Some(found),
            None => {
                let cause = format!("the modes are {}", MODES.join(", "));
                refused.push(refusal("mode", asked, &cause));
            }
        }
        options.remove(0);
    } else if let Some((name, _)) = options.first() {
        // These have one meaning only, so a link need not spell out their mode.
        mode = match *name {
            "chapter" => Some("demo"),
            "task" | "lamps" | "tiles" => Some("lab"),
            _ => mode,
        };
    }
    let launch = open(mode, &options).or_else(|_| {
        let mut good = Vec::new();
        for (name, value) in options {
            good.push((name, value.clone()));
            if let Err(cause) = open(mode, &good) {
                good.pop();
                refused.push(refusal(name, &value, &cause));
            }
        }
        open(mode, &good)
    })?;
    Ok(Launch { refused, ..launch })
}

/// The last value given for each of [`OPTIONS`], in that order. Any other name is refused if it
/// looks meant for us, since mail programs and social sites add names of their own.
fn known_options(query: &str) -> (Vec<(&'static str, String)>, Vec<Refused>) {
    let mut values = OPTIONS.map(|name| (name, None));
    let mut refused = Vec::new();
    let command = Cli::command();
    for (name, value) in form_urlencoded::parse(query.trim_start_matches('?').as_bytes()) {
        let name = name.trim_start_matches('-').to_lowercase();
        let is_near = |known: &&str| strsim::damerau_levenshtein(known, &name) <= known.len() / 4;
        let mut arguments = command.get_subcommands().flat_map(|c| c.get_arguments());
        if let Some((_, given)) = values.iter_mut().find(|(known, _)| *known == name) {
            *given = Some(value.trim().to_owned());
        } else if arguments.any(|argument| argument.get_long() == Some(&name)) {
            refused.push(refusal(&name, &value, "it works only on a desktop"));
        } else if let Some(near) = OPTIONS.into_iter().find(is_near) {
            refused.push(refusal(&name, &value, &format!("did you mean {near}?")));
        }
    }
    let given = values.into_iter();
    let given = given.filter_map(|(name, value)| Some((name, value?)));
    (given.collect(), refused)
}

fn open(mode: Option<&str>, options: &[(&str, String)]) -> Result<Launch, String> {
    let arguments = (options.iter()).filter_map(|(name, value)| match (*name, &**value) {
        ("mute", "" | "1" | "true") => Some("--mute".to_owned()),
        ("mute", "0" | "false") => None,
        _ => Some(format!("--{name}={value}")),
    });
    let words = ["nimatron"].into_iter().chain(mode).map(str::to_owned);
    let cli = Cli::try_parse_from(words.chain(arguments)).map_err(|error| cause_of(&error))?;
    let launch = match cli.command.unwrap_or(Command::Play(cli.play)) {
        Command::Play(args) if mode.is_none() => windows::door(&args),
        Command::Play(args) => windows::play(&args),
        Command::Demo(args) => windows::demo(&args),
        Command::Lab(args) => windows::lab(&args),
        Command::Kiosk(args) => windows::kiosk(&args),
        _ => Err(Failure::bad_input("it opens no window")),
    };
    launch.map_err(|failure| match failure {
        Failure::BadInput(cause) | Failure::Other(cause) => cause,
        Failure::AlreadyReported | Failure::ClosedPipe => String::new(),
    })
}

fn cause_of(error: &clap::Error) -> String {
    match (error.kind(), error.source()) {
        (_, Some(cause)) => cause.to_string(),
        (clap::error::ErrorKind::UnknownArgument, _) => "this mode has no such option".to_owned(),
        _ => {
            let message = error.to_string();
            let first = message.split("\n\n").next().unwrap_or_default();
            first.trim_start_matches("error: ").replace("--", "")
        }
    }
}

fn refusal(name: &str, value: &str, cause: &str) -> Refused {
    let shortened = |text: &str, room: usize| {
        let text = printable(&text.split_whitespace().collect::<Vec<_>>().join(" "));
        match text.char_indices().nth(room) {
            Some((end, _)) => format!("{}…", &text[..end]),
            None => text,
        }
    };
    Refused {
        option: shortened(&format!("{name}={value}"), ROOM.0),
        cause: shortened(cause, ROOM.1),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::Pace;

    fn refusals(query: &str) -> Vec<String> {
        let refused = launch(query).unwrap().refused.into_iter();
        (refused.map(|Refused { option, cause }| format!("{option}: {cause}"))).collect()
    }

    #[test]
    fn good_addresses_open_their_modes_whatever_the_order() {
        for (query, mode) in [
            ("", "play"),
            ("?board=1,3,5,7&pace=fast&utm_source=mail&fbclid=x", "play"),
            ("?board=27&game=odds&mute", "play"),
            ("?rounds=5&circuit=unaided&mute=false", "play"),
            ("?mode=demo&chapter=3&language=es", "tour"),
            ("?chapter=3", "tour"),
            ("?mode=lab&lamps=2&tiles=h1,cx12", "lab"),
            ("?tiles=h1+cx12", "lab"),
        ] {
            let launch = launch(query).unwrap();
            assert_eq!(launch.opening.mode().0, mode, "{query}");
            assert!(launch.refused.is_empty(), "{query}: {:?}", launch.refused);
        }
    }

    #[test]
    fn a_bad_option_is_named_with_its_cause_and_the_rest_apply() {
        for (bad, expected) in [
            ("mode=quiz", "mode=quiz: the modes are play, demo"),
            ("table=31", "table=31: expected a whole number from 1 to 30"),
            ("board=1,x", "board=1,x: "),
            ("board=99,1", "board=99,1: "),
            ("mode=lab&tiles=h1,q7", "tiles=h1,q7: "),
            ("mode=lab&board=1,2", "board=1,2: this mode has no such"),
            ("table=2&board=1,2", "board=1,2: "),
            ("language=tlh", "language=tlh: "),
            ("data-dir=/tmp", "data-dir=/tmp: it works only on a desktop"),
            ("baord=1,2", "baord=1,2: did you mean board?"),
        ] {
            let query = format!("?pace=fast&{bad}&seed=4");
            let (launch, refusals) = (launch(&query).unwrap(), refusals(&query));
            assert!(
                refusals.len() == 1 && refusals[0].starts_with(expected),
                "{refusals:?}"
            );
            assert_eq!((launch.pace, launch.seed), (Some(Pace::Fast), Some(4)));
        }
    }

    #[test]
    fn a_long_value_is_cut_to_fit_its_notice() {
        let refusals = refusals(&format!("?pace={}", "é%0A".repeat(5000)));
        assert!(refusals[0].chars().count() < 270 && !refusals[0].contains('\n'));
    }
}
