//! The lessons, the worksheets and the quiz, as plain data. Their words are in `teachers.ftl`, and
//! their answers come from the simulator.

use crate::class::Set;

/// A screen of the program: a command, and its one option with that option's value.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Screen(pub &'static str, pub Option<(&'static str, &'static str)>);

pub struct Step {
    pub minutes: u32,
    /// The keys of its words end in `-do`, `-ask` and `-answer`.
    pub key: &'static str,
    pub screens: &'static [Screen],
    /// The ends of the `teach-topic-` keys.
    pub topics: &'static [&'static str],
}

pub struct Lesson {
    pub key: &'static str,
    /// All its tasks and tables as one set, so that one link starts every pupil.
    pub set: [Screen; 2],
    pub steps: &'static [Step],
}

const fn step(
    minutes: u32,
    key: &'static str,
    screens: &'static [Screen],
    topics: &'static [&'static str],
) -> Step {
    Step {
        minutes,
        key,
        screens,
        topics,
    }
}

const fn task(number: &'static str) -> Screen {
    Screen("lab", Some(("task", number)))
}

const fn table(number: &'static str) -> Screen {
    Screen("play", Some(("table", number)))
}

pub const fn track(tiles: &'static str) -> Screen {
    Screen("lab", Some(("tiles", tiles)))
}

const HOMEWORK_SET: &str = "6-8,table2";
const QUIZ_SET: &str = "ask_1_1_h1-h1-h1,ask_1_1_h1-z1-z1-h1,ask_1_1_x1-h1-look1-h1,ask_2_1_h1-cx12-z1-cx12-h1,ask_2_is11_h1-cx12-look2-h1";

/// Each set as a pupil opens it, and as its teacher does.
pub const HOMEWORK: [Screen; 2] = set(HOMEWORK_SET);
pub const QUIZ: [Screen; 2] = set(QUIZ_SET);

const fn set(spelled: &'static str) -> [Screen; 2] {
    let option = Some(("tasks", spelled));
    [Screen("lab", option), Screen("class", option)]
}

pub fn quiz() -> Set {
    QUIZ_SET.parse().expect("the quiz is a possible set")
}

pub const DESK: Screen = Screen("class", None);
pub const FREE_PLAY: Screen = Screen("lab", Some(("lamps", "2")));

#[rustfmt::skip]
pub const LESSONS: [Lesson; 2] = [
    Lesson {
        key: "teach-first",
        set: set("1-5"),
        steps: &[
            step(6, "teach-game", &[table("1")], &["chance", "strategy"]),
            step(10, "teach-spread", &[task("1"), task("2")], &["superposition", "measurement"]),
            step(8, "teach-twice", &[task("3")], &["interference", "signs"]),
            step(9, "teach-sign", &[task("4")], &["interference", "gates"]),
            step(6, "teach-peek", &[task("5")], &["measurement", "evidence"]),
            step(6, "teach-argue", &[track("h1,h1"), track("h1,look1,h1")], &["evidence"]),
        ],
    },
    Lesson {
        key: "teach-second",
        set: set("13,table31-33,14-15"),
        steps: &[
            step(5, "teach-review", &[HOMEWORK[1]], &["entanglement", "path"]),
            step(5, "teach-erase", &[task("13")], &["path", "gates"]),
            step(11, "teach-qubits", &[table("31"), table("32"), table("33")], &["superposition", "strategy"]),
            step(8, "teach-sheet", &[task("14")], &["bell", "evidence"]),
            step(8, "teach-booths", &[task("15")], &["bell", "entanglement"]),
            step(8, "teach-exit", &QUIZ, &["interference", "measurement"]),
        ],
    },
];

/// The keys of what pupils say end in `-said` and `-show`.
pub const LISTEN: [(&str, Screen); 6] = [
    ("teach-hidden", task("5")),
    ("teach-negative", track("h1,z1")),
    ("teach-person", task("8")),
    ("teach-everything", track("h1,h2,mark2")),
    ("teach-gloves", task("15")),
    ("teach-message", task("15")),
];

/// A part of a worksheet. Its questions are lettered on from those before it.
pub enum Part {
    /// The key of a heading, and tracks to predict, each with the key of its reason.
    Tracks(&'static str, &'static [(&'static str, &'static str)]),
    /// The pieces of this track's last Spread, to be added up.
    Pieces(&'static str),
    /// The four rounds of the booths, to be scored for a sheet of the pupil's own.
    Rounds,
    /// The keys of a question to answer in words, and of its answer.
    Words(&'static str, &'static str),
}

/// The keys of each tile's name and of its rule.
pub const TILE_RULES: &[(&str, &str)] = &[
    ("lab-tile-flip", "teach-rule-flip"),
    ("lab-tile-sign", "teach-rule-sign"),
    ("lab-tile-spread", "teach-rule-spread"),
    ("lab-tile-look", "teach-rule-look"),
    ("lab-tile-link", "teach-rule-link"),
];

pub struct Worksheet {
    pub lesson: &'static str,
    pub rules: &'static [(&'static str, &'static str)],
    pub parts: &'static [Part],
}

#[rustfmt::skip]
pub const WORKSHEETS: [Worksheet; 2] = [
    Worksheet {
        lesson: "teach-first-title",
        rules: TILE_RULES,
        parts: &[
            Part::Tracks("teach-one-lamp", &[
                ("h1", "teach-why-two-bars"),
                ("h1 z1", "teach-why-same-square"),
                ("h1 h1", "teach-why-lit-cancels"),
                ("x1 h1 h1", "teach-why-undone"),
                ("h1 z1 h1", "teach-why-dark-cancels"),
                ("h1 look1 h1", "teach-why-one-bar"),
                ("h1 h1 look1", "teach-why-late-look"),
            ]),
            Part::Pieces("h1 z1 h1"),
            Part::Tracks("teach-two-lamps", &[
                ("h1 cx12", "teach-why-twins"),
                ("h1 cx12 h1", "teach-why-record"),
                ("h1 cx12 cx12 h1", "teach-why-erased"),
            ]),
            Part::Words("teach-friend", "teach-friend-answer"),
        ],
    },
    Worksheet {
        lesson: "teach-second-title",
        rules: &[
            ("teach-booths-name", "teach-booths-rule"),
            ("teach-lamps-name", "teach-lamps-rule"),
        ],
        parts: &[
            Part::Tracks("teach-end-lamp", &[
                ("x1 h1", "teach-why-gamble"),
                ("x1 h1 h1", "teach-why-undone"),
                ("x1 h1 z1 h1", "teach-why-lit-cancels"),
            ]),
            Part::Rounds,
            Part::Words("teach-best-sheet", "teach-best-sheet-answer"),
            Part::Tracks("teach-three-lamps", &[
                ("h1 h2 h3 mark3 mark5 mark6 mark7 h1", "teach-why-even"),
                ("h1 h2 h3 mark3 mark5 mark6 mark7 h1 h2 h3", "teach-why-odd"),
            ]),
            Part::Words("teach-agreed", "teach-agreed-answer"),
        ],
    },
];
