//! A script and a time in it.

use super::{Cue, Picture, View};
use crate::text::Text;

/// Times closer than this are the same moment.
const HAIR: f64 = 1e-9;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stride {
    Stage,
    Gate,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Playback {
    first: Cue,
    later: Vec<Cue>,
    time: f64,
}

impl Playback {
    /// `None` for an empty script.
    pub fn new(cues: Vec<Cue>) -> Option<Self> {
        let mut cues = cues.into_iter();
        Some(Self {
            first: cues.next()?,
            later: cues.collect(),
            time: 0.0,
        })
    }

    /// Each cue with the time at which it starts.
    pub fn cues(&self) -> impl Iterator<Item = (f64, &Cue)> {
        std::iter::once(&self.first)
            .chain(&self.later)
            .scan(0.0, |clock, cue| {
                let start = *clock;
                *clock += cue.seconds();
                Some((start, cue))
            })
    }

    pub fn seconds(&self) -> f64 {
        self.cues().map(|(_, cue)| cue.seconds()).sum()
    }

    pub fn time(&self) -> f64 {
        self.time
    }

    pub fn is_over(&self) -> bool {
        self.time >= self.seconds()
    }

    pub fn seek(&mut self, time: f64) {
        self.time = time.clamp(0.0, self.seconds());
    }

    pub fn advance(&mut self, seconds: f64) {
        self.seek(self.time + seconds);
    }

    /// The cue in hand, its number, and how far its movement has gone.
    pub fn now(&self) -> (usize, &Cue, f64) {
        let begun = self
            .cues()
            .enumerate()
            .take_while(|(_, (start, _))| *start <= self.time);
        let (index, (start, cue)) = begun.last().unwrap_or((0, (0.0, &self.first)));
        let progress = (self.time - start - cue.lead) / cue.motion;
        (
            index,
            cue,
            if progress > 1.0 - HAIR {
                1.0
            } else {
                progress.max(0.0)
            },
        )
    }

    /// The next moment, in either direction, at which a stage or a gate has just finished.
    pub fn next_stop(&self, stride: Stride, forward: bool) -> Option<f64> {
        let stops = self.cues().flat_map(|(start, cue)| {
            let steps = if stride == Stride::Gate {
                cue.gates().len().max(1)
            } else {
                1
            };
            (1..=steps).map(move |step| start + cue.lead + cue.motion * step as f64 / steps as f64)
        });
        if forward {
            stops.into_iter().find(|&stop| stop > self.time + HAIR)
        } else {
            stops.take_while(|&stop| stop < self.time - HAIR).last()
        }
    }

    /// Cuts short the pause, the movement or the rest that is in hand.
    pub fn press_on(&mut self) {
        let ends = self.cues().flat_map(|(start, cue)| {
            // Nobody notices a short pause, so a press must do more than end it.
            let lead = (cue.lead > 0.6).then_some(cue.lead);
            (lead
                .into_iter()
                .chain([cue.lead + cue.motion, cue.seconds()]))
            .map(move |end| start + end)
        });
        let next = ends.into_iter().find(|&end| end > self.time + HAIR);
        self.seek(next.unwrap_or(f64::INFINITY));
    }

    /// Moves to where the movement that ends at `stop` begins, unless that is past.
    pub fn wind_up_to(&mut self, stop: f64) {
        if let Some((start, cue)) = self.cues().take_while(|(start, _)| *start < stop).last() {
            self.time = self.time.max(start + cue.lead);
        }
    }

    pub fn picture(&self, view: View, text: &Text) -> Picture {
        let (_, cue, progress) = self.now();
        Picture::of(cue, progress, view, text)
    }
}
