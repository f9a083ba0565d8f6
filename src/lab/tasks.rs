//! What a task is made of: steps, each with its tiles and one thing that it asks.

use super::{Goal, Patterns, Question, Tile, TileKind, Track};

/// One task: a bench, and what is asked on it in turn.
#[derive(Debug, Clone, PartialEq)]
pub struct Task {
    pub lamps: usize,
    pub steps: Vec<Step>,
    /// The experiment with light that does the same.
    pub apparatus: Option<Apparatus>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Step {
    /// Its sentences are the lines `lab-task-NAME-goal`, `-hint` and `-done`.
    pub name: &'static str,
    /// Tiles that start the track and cannot be moved.
    pub given: Vec<Tile>,
    pub offered: Vec<TileKind>,
    /// Whether it starts from the track that passed the step before.
    pub carries_on: bool,
    /// Whether an ordinary coin stands beside each lamp.
    pub has_coins: bool,
    pub ask: Ask,
}

/// The one thing that a step asks.
#[derive(Debug, Clone, PartialEq)]
pub enum Ask {
    /// Build a track. `example` is one right answer, to follow the given tiles.
    Build { goal: Goal, example: Vec<Tile> },
    /// Predict what the track does with `added` at its end.
    Predict {
        added: Vec<Tile>,
        questions: Vec<Question>,
        sight: Sight,
    },
    /// Find the winning move of a [`FirstMove`](super::FirstMove).
    Move,
    /// Win a [`Duel`](super::Duel).
    Duel,
    /// Write one of the best [`CheatSheet`](super::CheatSheet)s.
    Sheet,
    /// Deal rounds to the lamps and to a cheat sheet, until the score tells them apart.
    Rounds,
}

/// What the learner sees before guessing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sight {
    Nothing,
    /// What the added Look finds.
    Look,
    /// The bars that the added tiles start from.
    Bars,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Apparatus {
    /// One photon at a half-silvered mirror.
    Mirror,
    /// A Mach-Zehnder interferometer, and what stands in one of its arms.
    Interferometer(InArm),
    ThreePhotons,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum InArm {
    Nothing,
    Delay,
    Detector,
    Marker,
    MarkerAndEraser,
}

impl Task {
    /// A teacher's own questions about `track`, whose bars are covered.
    pub fn prediction(track: &Track, questions: Vec<Question>) -> Self {
        let step = Step::predict("own-predict", track.tiles(), &questions);
        Self::new(track.lamps(), [step])
    }

    /// A teacher's own goal: these chances, one a pattern, from the tiles on offer.
    pub fn building(lamps: usize, chances: Vec<f64>, offered: Vec<TileKind>) -> Self {
        let step = Step::build("own-build", &offered, Goal::Chances(chances), &[]);
        Self::new(lamps, [step])
    }

    pub(super) fn new(lamps: usize, steps: impl Into<Vec<Step>>) -> Self {
        Self {
            lamps,
            steps: steps.into(),
            apparatus: None,
        }
    }

    pub(super) fn like(self, apparatus: Apparatus) -> Self {
        Self {
            apparatus: Some(apparatus),
            ..self
        }
    }

    /// Every prediction that it asks for, in order.
    pub fn questions(&self) -> Vec<Question> {
        let asked = self.steps.iter().flat_map(Step::questions);
        asked.copied().collect()
    }

    /// The whole track of one right answer to the step at `index`.
    pub fn example(&self, index: usize, secret: Patterns) -> Track {
        let step = &self.steps[index];
        let start = match &step.ask {
            Ask::Build { example, .. } => [&step.given[..], example].concat(),
            _ if step.carries_on => self.example(index - 1, secret).tiles().to_vec(),
            _ => step.given.clone(),
        };
        let tiles = start.into_iter().chain(step.added().iter().copied());
        Track::fitting(self.lamps, tiles).sealing(secret)
    }

    /// Whether the step at `index` can have come by `track`: built there, or carried on to it.
    pub(super) fn can_hold(&self, index: usize, track: &Track) -> bool {
        let step = &self.steps[index];
        let has_passed = |start: &[Tile]| {
            let start = Track::fitting(self.lamps, start.iter().copied());
            let goal = self.steps[index - 1].goal();
            goal.is_some_and(|goal| goal.is_met_by(&start))
        };
        let start = track.tiles().strip_suffix(step.added());
        step.takes(track) || (step.carries_on && start.is_some_and(has_passed))
    }

    /// The first step on which the learner could have built `track`.
    pub fn step_taking(&self, track: &Track) -> Option<usize> {
        let step = self.steps.iter().position(|step| step.takes(track));
        step.filter(|_| track.lamps() == self.lamps)
    }
}

impl Step {
    pub(super) fn new(name: &'static str, offered: &[TileKind], ask: Ask) -> Self {
        Self {
            name,
            given: Vec::new(),
            offered: offered.to_vec(),
            carries_on: false,
            has_coins: false,
            ask,
        }
    }

    pub(super) fn build(
        name: &'static str,
        offered: &[TileKind],
        goal: Goal,
        example: &[Tile],
    ) -> Self {
        let example = example.to_vec();
        Self::new(name, offered, Ask::Build { goal, example })
    }

    pub(super) fn predict(name: &'static str, added: &[Tile], questions: &[Question]) -> Self {
        let ask = Ask::Predict {
            added: added.to_vec(),
            questions: questions.to_vec(),
            sight: Sight::Nothing,
        };
        Self::new(name, &[], ask)
    }

    pub(super) fn after(mut self, given: &[Tile]) -> Self {
        self.given = given.to_vec();
        self
    }

    pub(super) fn carrying_on(mut self) -> Self {
        self.carries_on = true;
        self
    }

    pub(super) fn with_coins(mut self) -> Self {
        self.has_coins = true;
        self
    }

    pub(super) fn showing(mut self, shown: Sight) -> Self {
        if let Ask::Predict { sight, .. } = &mut self.ask {
            *sight = shown;
        }
        self
    }

    pub fn goal(&self) -> Option<&Goal> {
        match &self.ask {
            Ask::Build { goal, .. } => Some(goal),
            _ => None,
        }
    }

    pub fn questions(&self) -> &[Question] {
        match &self.ask {
            Ask::Predict { questions, .. } => questions,
            _ => &[],
        }
    }

    /// The tiles that a prediction is about.
    pub fn added(&self) -> &[Tile] {
        match &self.ask {
            Ask::Predict { added, .. } => added,
            _ => &[],
        }
    }

    pub fn sight(&self) -> Option<Sight> {
        match self.ask {
            Ask::Predict { sight, .. } => Some(sight),
            _ => None,
        }
    }

    /// Whether `track` keeps the given tiles, and has only those on offer after them.
    pub(super) fn takes(&self, track: &Track) -> bool {
        let own = track.tiles().strip_prefix(&self.given[..]);
        let is_offered = |tile: &Tile| self.offered.contains(&tile.kind());
        !self.offered.is_empty() && own.is_some_and(|own| own.iter().all(is_offered))
    }
}
