//! A web page's address as a command line: `?mode=lab&task=3` is `nimatron lab --task 3`.

use std::error::Error;

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser};

use super::args::{Cli, Command};
use super::failure::{Failure, printable};
use super::values::Expected;
use super::windows;
use crate::choice::shortened;
use crate::class::{Ask, Name, Prompt, Set};
use crate::gui::{Address, Launch, LinkFault, Refused};
use crate::text::Text;

const MODES: [&str; 6] = ["play", "demo", "lab", "qubits", "kiosk", "class"];
/// What an address may set. An option comes after those that decide what it may be.
#[rustfmt::skip]
const OPTIONS: [&str; 27] = [
    "mode", "table", "task", "chapter", "game", "rule", "board", "lamps", "tiles",
    "hand", "other-hand", "ask", "prompt", "tasks", "name", "first",
    "opponent", "circuit", "rounds", "level", "shots", "noise", "readout", "seed", "pace",
    "language", "mute",
];
/// A notice has room for this many characters of the option.
const ROOM: usize = 40;

/// What `query` opens. A bad option is left out and named, and the others still apply.
pub fn launch(query: &str) -> Result<Launch, String> {
    let (mut options, mut refused) = known_options(query);
    let mut mode = None;
    if let Some((_, asked)) = options.first().filter(|(name, _)| *name == "mode") {
        match MODES.iter().find(|mode| mode.eq_ignore_ascii_case(asked)) {
            Some(&found) => mode = Some(found),
            None => {
                let modes = MODES.map(str::to_owned).into();
                refused.push(refusal("mode", asked, LinkFault::NotOneOf(modes)));
            }
        }
        options.remove(0);
    } else if options.iter().any(|(name, _)| name.ends_with("hand")) {
        mode = Some("qubits");
    } else if let Some((name, _)) = options.first() {
        // These have one meaning only, so a link need not spell out their mode.
        mode = match *name {
            "chapter" => Some("demo"),
            "task" | "tasks" | "lamps" | "tiles" => Some("lab"),
            _ => mode,
        };
    }
    let launch = open(mode, &options).or_else(|_| {
        let mut good = Vec::new();
        for (name, value) in options {
            good.push((name, value.clone()));
            if open(mode, &good).is_err() {
                good.pop();
                refused.push(refusal(name, &value, fault(mode, name, &value)));
            }
        }
        open(mode, &good).map_err(|error| error.to_string())
    })?;
    Ok(Launch { refused, ..launch })
}

/// The last value given for each of [`OPTIONS`], in that order. Any other name is refused if it
/// looks meant for us, since mail programs and social sites add names of their own.
fn known_options(query: &str) -> (Vec<(&'static str, String)>, Vec<Refused>) {
    let mut values = OPTIONS.map(|name| (name, None));
    let mut refused = Vec::new();
    let command = Cli::command();
    for (name, value) in Address::options_in(query) {
        let is_near = |known: &&str| strsim::damerau_levenshtein(known, &name) <= known.len() / 4;
        let mut arguments = command.get_subcommands().flat_map(|c| c.get_arguments());
        if let Some((_, given)) = values.iter_mut().find(|(known, _)| *known == name) {
            *given = Some(value);
        } else if arguments.any(|argument| argument.get_long() == Some(&name)) {
            refused.push(refusal(&name, &value, LinkFault::DesktopOnly));
        } else if let Some(near) = OPTIONS.into_iter().find(is_near) {
            refused.push(refusal(&name, &value, LinkFault::Misspelt(near)));
        }
    }
    let given = values.into_iter();
    let given = given.filter_map(|(name, value)| Some((name, value?)));
    (given.collect(), refused)
}

fn open(mode: Option<&str>, options: &[(&str, String)]) -> Result<Launch, Box<dyn Error>> {
    let arguments = (options.iter()).filter_map(|(name, value)| match (*name, &**value) {
        ("mute", "" | "1" | "true") => Some("--mute".to_owned()),
        ("mute", "0" | "false") => None,
        ("board", _) if mode == Some("qubits") => None,
        _ => Some(format!("--{name}={value}")),
    });
    // Qubit Nim's board has no flag, so it goes last, where it cannot be taken for one.
    let board = (options.iter()).filter(|(name, _)| *name == "board" && mode == Some("qubits"));
    let arguments = arguments.chain(board.flat_map(|(_, rows)| ["--".to_owned(), rows.clone()]));
    let words = ["nimatron"].into_iter().chain(mode).map(str::to_owned);
    let cli = Cli::try_parse_from(words.chain(arguments))?;
    let launch = match cli.command.unwrap_or(Command::Play(cli.play)) {
        Command::Play(args) if mode.is_none() => windows::door(&args),
        Command::Play(args) => windows::play(&args),
        Command::Demo(args) => windows::demo(&args),
        Command::Lab(args) => windows::lab(&args),
        Command::Qubits(args) => windows::qubits(&args),
        Command::Class(args) => windows::class(&args),
        Command::Kiosk(args) => windows::kiosk(&args),
        _ => Err(Failure::bad_input("it opens no window")),
    };
    launch.map_err(|failure| match failure {
        Failure::BadInput(cause) | Failure::Other(cause) => cause.into(),
        Failure::AlreadyReported | Failure::ClosedPipe => "it opens no window".into(),
    })
}

/// Why an option is of no use. The command line's own messages are in English, and speak of
/// commands and flags, so the cause is passed on as data.
fn fault(mode: Option<&str>, name: &str, value: &str) -> LinkFault {
    let Err(error) = open(mode, &[(name, value.to_owned())]) else {
        return LinkFault::Clash;
    };
    let usage = error.downcast_ref::<clap::Error>();
    if usage.is_some_and(|error| error.kind() == ErrorKind::UnknownArgument) {
        return LinkFault::NotInMode;
    }
    if let Some(fault) = set_fault(name, value) {
        return fault;
    }
    let command = Cli::command();
    let arguments = command
        .find_subcommand(mode.unwrap_or(MODES[0]))
        .into_iter()
        .flat_map(|c| c.get_arguments());
    let choices: Vec<String> = (arguments.filter(|argument| argument.get_long() == Some(name)))
        .flat_map(|argument| argument.get_possible_values())
        .map(|choice| choice.get_name().to_owned())
        .collect();
    match (usage.and_then(|error| error.source()?.downcast_ref()), name) {
        (Some(&Expected::Whole { least, most }), _) => LinkFault::NotWhole { least, most },
        (Some(&Expected::Chance { most }), _) => LinkFault::NotAChance { most },
        (None, "board") if mode == Some("qubits") => LinkFault::NotAQubitBoard,
        (None, "tiles") if mode == Some("qubits") => LinkFault::NotQubitTiles,
        (None, "hand" | "other-hand") => LinkFault::NotAHand,
        (None, "board") => LinkFault::NotABoard,
        (None, "tiles") => LinkFault::NotATrack,
        (None, "mute") => LinkFault::NotOneOf(vec!["true".into(), "false".into()]),
        (None, "language") => {
            let languages = Text::new(None, None).available().into_iter();
            LinkFault::NotOneOf(languages.map(|language| language.tag).collect())
        }
        _ if usage.is_none() || choices.is_empty() => LinkFault::Unusable,
        _ => LinkFault::NotOneOf(choices),
    }
}

/// The same for the options of a set, some of which are of no use alone.
fn set_fault(name: &str, value: &str) -> Option<LinkFault> {
    let fault = match name {
        "tasks" => value.parse::<Set>().err().map(LinkFault::NotASet),
        "ask" => value.parse::<Ask>().err().map(LinkFault::NotASet),
        "prompt" => value.parse::<Prompt>().err().map(LinkFault::TooLong),
        "name" => value.parse::<Name>().err().map(LinkFault::TooLong),
        _ => return None,
    };
    Some(fault.unwrap_or(LinkFault::Clash))
}

fn refusal(name: &str, value: &str, cause: LinkFault) -> Refused {
    let value = value.split_whitespace().collect::<Vec<_>>().join(" ");
    let option = shortened(&printable(&format!("{name}={value}")), ROOM);
    Refused { option, cause }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::Pace;

    fn refusals(query: &str) -> Vec<String> {
        let (text, refused) = (Text::new(Some("en"), None), launch(query).unwrap().refused);
        refused
            .iter()
            .map(|refused| refused.notice(&text))
            .collect()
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
            ("?mode=qubits", "qubits"),
            ("?mode=qubits&board=2,2&hand=h", "qubits"),
            ("?other-hand=Spread,Link&tiles=h1+z1&board=2,3", "qubits"),
            ("?mode=qubits&board=3,3&hand=h,cx&opponent=human", "qubits"),
            ("?name=-Ana&tasks=3,5,table31", "class"),
            ("?prompt=--why&ask=1&tiles=h1,z1,h1", "class"),
        ] {
            let launch = launch(query).unwrap();
            assert_eq!(launch.opening.mode().0, mode, "{query}");
            assert!(launch.refused.is_empty(), "{query}: {:?}", launch.refused);
        }
    }

    #[test]
    fn every_link_of_the_teachers_pages_opens_with_nothing_refused() {
        let pages = crate::teachers::pages(Some("site/"), None);
        let links = (pages.iter()).flat_map(|(_, page)| page.split("\"site/").skip(1));
        let queries = Vec::from_iter(links.filter_map(|rest| rest.split('"').next()));
        assert!(queries.len() > 160);
        for query in queries {
            assert_eq!(refusals(&query.replace("&amp;", "&")), [""; 0], "{query}");
        }
    }

    #[test]
    fn a_bad_option_is_named_with_its_cause_and_the_rest_apply() {
        for (bad, expected) in [
            ("tasks=3,99", "tasks=3,99 (There is no task 99"),
            ("mode=quiz", "mode=quiz (choose from play, demo"),
            ("table=99", "table=99 (it must be a whole number from 1 to"),
            ("board=1,x", "board=1,x (this game cannot use that board"),
            ("board=99,1", "board=99,1 (this game cannot use that board"),
            ("mode=lab&tiles=h1,q7", "tiles=h1,q7 (those are not tiles"),
            (
                "mode=lab&board=1,2",
                "board=1,2 (this part of Nimatron has no such",
            ),
            (
                "table=2&board=1,2",
                "board=1,2 (it does not go with the rest",
            ),
            ("mode=qubits&board=8,2", "board=8,2 (Qubit Nim has up to 4"),
            ("mode=qubits&board=--json", "board=--json (Qubit Nim has"),
            ("board=2,2&hand=h,q", "hand=h,q (a hand is up to 3 of h, z"),
            ("board=2,2&hand=h&tiles=z1", "tiles=z1 (write a tile"),
            ("language=tlh", "language=tlh (choose from en, "),
            ("mode=kiosk&level=hrad", "level=hrad (choose from perfect, "),
            ("noise=7", "noise=7 (it must be a chance from 0 to 100%"),
            (
                "data-dir=/tmp",
                "data-dir=/tmp (it works only in the desktop",
            ),
            ("baord=1,2", "baord=1,2 (did you mean board?"),
        ] {
            let query = format!("?pace=fast&{bad}&seed=4");
            let (launch, refusals) = (launch(&query).unwrap(), refusals(&query));
            assert!(
                refusals.len() == 1 && refusals[0].contains(expected),
                "{refusals:?}"
            );
            assert_eq!((launch.pace, launch.seed), (Some(Pace::Fast), Some(4)));
        }
    }

    #[test]
    fn a_link_as_people_write_it_is_understood() {
        let launch = launch("?mode=lab&amp;task=4&amp;amp;Lang=fr").unwrap();
        assert_eq!(launch.language.as_deref(), Some("fr"));
        assert!(refusals("?mode=lab&amp;task=99")[0].contains("task=99"));
    }

    #[test]
    fn a_long_value_is_cut_to_fit_its_notice() {
        let refusals = refusals(&format!("?pace={}", "é%0A".repeat(5000)));
        assert!(refusals[0].chars().count() < 270 && !refusals[0].contains('\n'));
    }
}
