//! Every command and option. The doc comments here are the help, and the manual page.

use std::path::PathBuf;

use clap::{ArgGroup, Args, Parser, Subcommand, ValueHint};

use super::values::{chance, one_of, site_of_pages, whole, window_size};
use crate::class::{Ask, Name, Prompt, Set};
use crate::game::{First, Opponent};
use crate::lab::{TASKS, Track};
use crate::player::{BitOrder, CircuitKind, Level, Recipe, Settings, Spelling};
use crate::rules::{Game, Rule};
use crate::store::{By, Pace};

const EXAMPLES: &str = "\
Examples:
  nimatron                         play in a window
  nimatron play --text             play in the terminal
  nimatron move 1,3,4,7            see the machine choose a move
  nimatron analyze 4,9,15 --rule normal

Exit status: 0 for success, 2 for bad input, 1 for any other failure.";

#[derive(Parser)]
#[command(
    name = "nimatron",
    version,
    about,
    after_help = EXAMPLES,
    args_conflicts_with_subcommands = true,
    args_override_self = true,
    propagate_version = true,
    max_term_width = 100
)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub play: PlayArgs,
}

#[derive(Subcommand)]
pub enum Command {
    /// Play in a window, or in the terminal (the default command)
    Play(PlayArgs),
    /// Show the guided tour of superposition and collapse
    Demo(DemoArgs),
    /// Open the lab, or print a track's results or circuit
    Lab(LabArgs),
    /// Play Qubit Nim, or print a position's chance or circuit
    Qubits(QubitsArgs),
    /// Read a class's hand-in codes, or open the teacher's window
    Class(ClassArgs),
    /// Run the unattended exhibit
    Kiosk(KioskArgs),
    /// Print the exhibit's totals
    Stats(StatsArgs),
    /// Save a player's progress to a file, or load it from one
    Progress(ProgressArgs),
    /// Print the machine's move, with its histogram
    Move(MoveArgs),
    /// Say whether a position is safe, and list the winning moves
    #[command(alias = "analyse")]
    Analyze(AnalyzeArgs),
    /// Print the machine's circuit for a position as OpenQASM
    Qasm(QasmArgs),
    /// List the languages and check the drop-in language files
    Languages(LanguagesArgs),
    /// Print a shell's completion script
    #[command(hide = true)]
    Completions { shell: clap_complete::Shell },
    /// Print the manual page
    #[command(hide = true)]
    Manual,
}

#[derive(Args)]
pub struct PlayArgs {
    /// Play in the terminal, with no window
    #[arg(long, conflicts_with = "events")]
    pub text: bool,
    /// Open this table of the fair as it was left, from 1 to 30, or of Qubit Nim, from 31 to 40
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = whole::<u8>(1..=crate::qubits::Table::LAST.number().into()))]
    #[arg(conflicts_with_all = ["board", "game", "rule", "first", "opponent"])]
    #[arg(conflicts_with_all = ["level", "circuit", "rounds", "shots", "noise", "readout"])]
    pub table: Option<u8>,
    /// Start afresh from this board, such as 1,3,4,7
    #[arg(long, num_args = 1.., allow_negative_numbers = true)]
    pub board: Vec<String>,
    #[command(flatten)]
    pub rules: RuleArgs,
    /// Who moves first [default: player]
    #[arg(long, value_parser = one_of::<First>(First::NAMES))]
    pub first: Option<First>,
    /// Who to play against [default: quantum]
    #[arg(long, value_parser = one_of::<Opponent>(Opponent::NAMES))]
    pub opponent: Option<Opponent>,
    #[command(flatten)]
    pub data: DataArgs,
    #[command(flatten)]
    pub machine: MachineArgs,
    #[command(flatten)]
    pub window: WindowArgs,
}

#[derive(Args)]
pub struct DemoArgs {
    /// Explain this board, such as 3,5,7,6, in place of the tour
    #[arg(long, num_args = 1.., allow_negative_numbers = true)]
    pub board: Vec<String>,
    #[command(flatten)]
    pub rules: RuleArgs,
    /// Show one chapter of the tour, counted from 1
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[cfg_attr(feature = "gui", arg(value_parser = whole::<usize>(1..=crate::gui::CHAPTERS as u64)))]
    pub chapter: Option<usize>,
    /// Record to a .gif file, or as PNG frames to a folder, and exit
    #[arg(long, value_name = "PATH")]
    pub record: Option<PathBuf>,
    #[command(flatten)]
    pub machine: MachineArgs,
    #[command(flatten)]
    pub window: WindowArgs,
}

#[derive(Args)]
#[command(group = ArgGroup::new("printed").conflicts_with_all(["task", "events"]))]
pub struct LabArgs {
    /// Open this task, from 1 to 15, with any --tiles on its track
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = whole::<usize>(1..=TASKS.len() as u64))]
    #[arg(conflicts_with = "lamps")]
    pub task: Option<usize>,
    /// Open free play with 1 to 3 lamps [default: as many as the tiles need]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = whole::<usize>(1..=Track::MAX_LAMPS as u64))]
    pub lamps: Option<usize>,
    /// Open free play with up to 24 tiles, such as x1 h1 z1 s1 cx12 look1 mark5 amplify
    #[arg(long, num_args = 1..)]
    pub tiles: Vec<String>,
    /// Print the track's exact chances and a tally as JSON, with no window
    #[arg(long, group = "printed")]
    pub json: bool,
    /// Print the track as OpenQASM 2.0, with no window
    #[arg(long, group = "printed")]
    pub qasm: bool,
    /// Runs in the tally of --json, up to 1,000,000 [default: 1024]
    #[arg(
        long,
        value_name = "N",
        allow_negative_numbers = true,
        requires = "printed"
    )]
    #[arg(value_parser = whole::<u32>(1..=Settings::MAX_SHOTS.into()))]
    pub shots: Option<u32>,
    /// The same seed and the same input give the same run
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = whole::<u64>(0..=u64::MAX))]
    pub seed: Option<u64>,
    #[command(flatten)]
    pub data: DataArgs,
    #[command(flatten)]
    pub class: SetArgs,
    #[command(flatten)]
    pub window: WindowArgs,
}

#[derive(Args)]
#[command(group = ArgGroup::new("printed").conflicts_with("events"))]
pub struct QubitsArgs {
    /// Up to 4 rows of 7 lamps, and 16 in all, such as 2,3 [default: the next table]
    #[arg(allow_negative_numbers = true)]
    pub board: Vec<String>,
    /// Your tiles: up to three of h, z and cx, or spread, sign and link [default: none]
    #[arg(long, value_name = "TILES", num_args = 1..)]
    pub hand: Vec<String>,
    /// The other side's tiles [default: none]
    #[arg(long, value_name = "TILES", num_args = 1..)]
    pub other_hand: Vec<String>,
    /// Tiles that are on the board already, with their rows, such as h1 z1 cx12
    #[arg(long, num_args = 1..)]
    pub tiles: Vec<String>,
    /// Who to play against; quantum and relay are the same exact machine [default: quantum]
    #[arg(long, value_parser = one_of::<Opponent>(Opponent::NAMES))]
    pub opponent: Option<Opponent>,
    /// Print your chance, the possible boards and the best steps as JSON, with no window
    #[arg(long, group = "printed")]
    pub json: bool,
    /// Print the board and its tiles as OpenQASM 2.0, with no window
    #[arg(long, group = "printed")]
    pub qasm: bool,
    /// The same seed and the same input give the same run
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = whole::<u64>(0..=u64::MAX))]
    pub seed: Option<u64>,
    #[command(flatten)]
    pub data: DataArgs,
    #[command(flatten)]
    pub window: WindowArgs,
}

#[derive(Args)]
pub struct KioskArgs {
    /// The exhibit's TOML file [default: kiosk.toml in the data folder]
    #[arg(long, value_name = "FILE")]
    pub config: Option<PathBuf>,
    /// Check the file and its languages, say what was understood, and exit
    #[arg(long)]
    pub check: bool,
    /// Print the default file, with comments, and exit
    #[arg(long, conflicts_with = "check")]
    pub print_config: bool,
    #[command(flatten)]
    pub rules: RuleArgs,
    #[command(flatten)]
    pub data: DataArgs,
    #[command(flatten)]
    pub machine: MachineArgs,
    #[command(flatten)]
    pub window: WindowArgs,
}

#[derive(Args)]
pub struct StatsArgs {
    /// Print comma-separated values, for a spreadsheet
    #[arg(long)]
    pub csv: bool,
    /// Print only this table; with --csv, the finer ones have rows for each month
    #[arg(long, value_name = "TABLE", value_parser = one_of::<By>(By::NAMES))]
    pub by: Option<By>,
    #[command(flatten)]
    pub data: DataArgs,
    #[command(flatten)]
    pub language: LanguageArgs,
}

#[derive(Args)]
#[command(group = ArgGroup::new("way").required(true))]
pub struct ProgressArgs {
    /// Write the progress to this file; - is standard output
    #[arg(long, value_name = "FILE", group = "way")]
    pub export: Option<PathBuf>,
    /// Merge this file into the progress, lowering nothing
    #[arg(long, value_name = "FILE", group = "way")]
    pub import: Option<PathBuf>,
    #[command(flatten)]
    pub data: DataArgs,
    #[command(flatten)]
    pub language: LanguageArgs,
}

#[derive(Args)]
pub struct MoveArgs {
    #[command(flatten)]
    pub query: AnalyzeArgs,
    /// Take the shots from this counts file (JSON or a table) instead of simulating them
    #[arg(long, value_name = "FILE", conflicts_with_all = ["shots", "noise", "readout"])]
    pub counts: Option<PathBuf>,
    /// How the counts file spells its outcomes [default: decided from the file]
    #[arg(long, requires = "counts", value_parser = one_of::<Spelling>(Spelling::NAMES))]
    pub keys: Option<Spelling>,
    /// The order of the bits in the counts file's outcomes [default: qiskit]
    #[arg(long, value_name = "ORDER", requires = "counts")]
    #[arg(value_parser = one_of::<BitOrder>(BitOrder::NAMES))]
    pub bit_order: Option<BitOrder>,
    #[command(flatten)]
    pub machine: MachineArgs,
}

#[derive(Args)]
pub struct AnalyzeArgs {
    #[command(flatten)]
    pub position: PositionArgs,
    /// Print one JSON object a line
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub language: LanguageArgs,
}

#[derive(Args)]
pub struct QasmArgs {
    #[command(flatten)]
    pub position: PositionArgs,
    /// Write OpenQASM 3 instead of 2.0
    #[arg(long)]
    pub qasm3: bool,
    /// Write to this file, as UTF-8, instead of standard output
    #[arg(long, short, value_name = "FILE")]
    pub output: Option<PathBuf>,
    #[command(flatten)]
    pub circuit: CircuitArgs,
}

#[derive(Args)]
pub struct LanguagesArgs {
    /// Print every built-in line of this language, to translate or rewrite
    #[arg(long, value_name = "TAG")]
    pub print: Option<String>,
    #[command(flatten)]
    pub data: DataArgs,
}

#[derive(Args)]
pub struct PositionArgs {
    /// Each row's lamps, such as 1,3,4,7; for move and analyze, - reads one board a line
    #[arg(required = true, allow_negative_numbers = true)]
    pub board: Vec<String>,
    #[command(flatten)]
    pub rules: RuleArgs,
    /// Pebbles that the mover holds, in the game of odds [default: 0]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = whole::<u32>(0..=crate::rules::MAX_HELD.into()))]
    pub held: Option<u32>,
}

#[derive(Args)]
pub struct RuleArgs {
    /// Which game [default: nim]
    #[arg(long, value_parser = one_of::<Game>(Game::NAMES))]
    pub game: Option<Game>,
    /// Whether the last lamp loses (misere) or wins [default: misere; normal for wythoff]
    #[arg(long, value_parser = one_of::<Rule>(Rule::NAMES))]
    pub rule: Option<Rule>,
}

#[derive(Args)]
#[command(next_help_heading = "The machine")]
pub struct CircuitArgs {
    /// Which circuit chooses the move [default: textbook]
    #[arg(long, value_parser = one_of::<CircuitKind>(CircuitKind::NAMES))]
    pub circuit: Option<CircuitKind>,
    /// Search rounds of the unaided circuit, up to 12 [default: 3]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = whole::<u8>(0..=Recipe::MAX_ROUNDS.into()))]
    pub rounds: Option<u8>,
}

#[derive(Args)]
#[command(next_help_heading = "The machine")]
pub struct MachineArgs {
    /// A preset of shots and noise [default: perfect; easy in the kiosk]
    #[arg(long, value_parser = one_of::<Level>(Level::NAMES))]
    pub level: Option<Level>,
    #[command(flatten)]
    pub circuit: CircuitArgs,
    /// Runs of the circuit for each move, up to 1,000,000 [default: 1024]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = whole::<u32>(1..=Settings::MAX_SHOTS.into()))]
    pub shots: Option<u32>,
    /// Chance that a CX gate scrambles its two qubits, up to 1 [default: 0]
    #[arg(long, value_name = "P", allow_negative_numbers = true, value_parser = chance(1.0))]
    pub noise: Option<f64>,
    /// Chance that a measured bit is misread, up to 0.5 [default: 0]
    #[arg(long, value_name = "P", allow_negative_numbers = true)]
    #[arg(value_parser = chance(0.5))]
    pub readout: Option<f64>,
    /// The same seed and the same input give the same run
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = whole::<u64>(0..=u64::MAX))]
    pub seed: Option<u64>,
}

#[derive(Args)]
#[command(next_help_heading = "The window")]
pub struct WindowArgs {
    /// The window's size, such as 1280x720; overrides the kiosk's full screen
    #[arg(long, value_name = "WxH", value_parser = window_size)]
    pub window: Option<(u32, u32)>,
    /// Fill the screen
    #[arg(long)]
    pub fullscreen: bool,
    /// Make no sound
    #[arg(long)]
    pub mute: bool,
    /// How fast the machine's turn is shown [default: normal]
    #[arg(long, value_parser = one_of::<Pace>(Pace::NAMES))]
    pub pace: Option<Pace>,
    /// Write each event to this file as a line of JSON; - is standard output
    #[arg(long, value_name = "FILE")]
    pub events: Option<PathBuf>,
    #[command(flatten)]
    pub language: LanguageArgs,
}

#[derive(Args)]
pub struct LanguageArgs {
    /// en, es, fr, de, or a dropped-in language [default: the system's]
    #[arg(long = "language", value_name = "TAG", help_heading = None::<&str>)]
    pub tag: Option<String>,
}

#[derive(Args)]
pub struct DataArgs {
    /// The folder for all that is stored [default: the platform's own]
    #[arg(long = "data-dir", value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub dir: Option<PathBuf>,
}

#[derive(Args)]
pub struct ClassArgs {
    /// Files with hand-in codes among any other text; - is standard input [default: open a window]
    #[arg(value_name = "FILE", conflicts_with = "events")]
    pub files: Vec<PathBuf>,
    /// Print a row for each pupil and question, for a spreadsheet
    #[arg(long, requires = "files")]
    pub csv: bool,
    /// Number the pupils, in an order that hides who is who
    #[arg(long, requires = "files")]
    pub no_names: bool,
    /// The set, as `lab --tasks` takes it [default: the one that most codes are from]
    #[arg(long, value_name = "SET")]
    pub tasks: Option<Set>,
    /// Write the teachers' pages into this folder, and exit
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    #[arg(conflicts_with_all = ["files", "tasks"])]
    pub pages: Option<PathBuf>,
    /// The site that those pages link to [default: they give commands]
    #[arg(long, value_name = "ADDRESS", requires = "pages", value_parser = site_of_pages)]
    pub site: Option<String>,
    #[command(flatten)]
    pub data: DataArgs,
    #[command(flatten)]
    pub window: WindowArgs,
}

#[derive(Args)]
#[command(next_help_heading = "For a class")]
pub struct SetArgs {
    /// A set to do and hand in, such as 3,5,8 or 1-8,table4
    #[arg(long, value_name = "SET", num_args = 1.., conflicts_with_all = ["task", "printed"])]
    pub tasks: Vec<String>,
    /// Cover the bars of --tiles, and ask how often this lamp ends lit (or is01, or agree)
    #[arg(long, value_name = "LAMP", requires = "tiles", conflicts_with_all = ["task", "printed"])]
    #[arg(allow_negative_numbers = true)]
    pub ask: Option<Ask>,
    /// Your own words above that question, up to 300 characters
    #[arg(
        long,
        value_name = "TEXT",
        requires = "ask",
        allow_hyphen_values = true
    )]
    pub prompt: Option<Prompt>,
    /// The pupil's name or number, up to 40 characters
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub name: Option<Name>,
}
