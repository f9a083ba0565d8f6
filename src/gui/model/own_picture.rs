//! How a mode brings a picture of its own, with the things in it that can be pressed.

use std::any::Any;
use std::fmt::Debug;
use std::hash::Hash;

use super::action::Action;
use super::cabinet::Cabinet;
use crate::gui::canvas::{Canvas, FloorPlan, Layout};
use crate::gui::prelude::*;
use crate::gui::show::Caption;

/// What a mode shows in place of the instruments. Its folder in `views` implements this for
/// plain data, and the mode hands that data to `Scene::show` in each frame.
pub trait OwnPicture: Any + Debug + Send + Sync {
    /// Without one, the cabinet, the caption and the instruments' two frames stay as they are.
    fn floor_plan(&self) -> Option<FloorPlan> {
        None
    }

    /// Draws over the cabinet and under the notices.
    fn draw(&self, canvas: &mut Canvas, around: &Surroundings);

    /// What a pointer, a finger or a screen reader can work, from the back to the front.
    fn targets<'a>(&'a self, _layout: &'a Layout, _text: &'a Text) -> Vec<Target<'a>> {
        Vec::new()
    }

    /// What a screen reader says whenever it changes.
    fn spoken(&self, _around: &Surroundings) -> Vec<Spoken> {
        Vec::new()
    }

    /// With none, the sounds follow the cabinet alone.
    fn sounds(&self) -> Option<SoundCues> {
        None
    }

    /// Whether the mode answers `Action::Export` now.
    fn can_export(&self) -> bool {
        false
    }
}

/// The rest of the screen, as a mode's picture sees it.
pub struct Surroundings<'a> {
    /// A new floor plan arrives a few frames late, once its backdrop is baked.
    pub layout: &'a Layout,
    pub text: &'a Text,
    pub caption: &'a Caption,
    pub cabinet: &'a Cabinet,
    /// Where the pointer is, unless a menu is in the way.
    pub pointer: Option<Pos2>,
    pub is_page_open: bool,
}

pub struct Target<'a> {
    /// It stays the same from frame to frame, so that a drag and the focus can follow it.
    pub id: egui::Id,
    pub rect: Rect,
    /// What a screen reader calls it.
    pub name: String,
    pub kind: TargetKind,
    pub is_enabled: bool,
    /// The keys and the gamepad are on it.
    pub has_focus: bool,
    pub answer: Box<dyn Fn(Touch) -> Option<Action> + 'a>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum TargetKind {
    /// A double click does not reach a button whose name the first click changed.
    Button,
    /// A place for something, which takes every tap.
    Slot,
    /// A slot whose contents can also be dragged.
    Handle,
    /// With its value, from 0 to 1.
    Slider(f64),
    /// A stretch that is only for dragging along.
    Area,
}

/// What a pointer, a finger or a screen reader does to a target.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Touch {
    /// A screen reader's tap has no place.
    Tap(Option<Pos2>),
    /// It is held down, and is not yet a drag.
    Hold(Pos2),
    Drag(Pos2),
    Drop(Pos2),
    /// The drag turned out to be a resting palm.
    Cancel,
    /// A screen reader moves a slider by so many steps.
    Nudge(f64),
}

impl<'a> Target<'a> {
    /// A button that is disabled without an action.
    pub fn button(id: impl Hash + Debug, rect: Rect, name: String, action: Option<Action>) -> Self {
        Self {
            id: egui::Id::new(id),
            rect,
            name,
            kind: TargetKind::Button,
            is_enabled: action.is_some(),
            has_focus: false,
            answer: Box::new(move |_| action.clone()),
        }
    }
}

pub struct Spoken {
    pub id: &'static str,
    pub rect: Rect,
    pub words: String,
}

/// A sound plays when one of these changes.
#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub struct SoundCues {
    /// A relay clacks when either number changes: the tiles placed, and the one that is acting.
    pub tiles: [usize; 2],
    /// A tick as it grows.
    pub shots: usize,
    /// A ping, a buzz and the bell, as each becomes true.
    pub collapsed: bool,
    pub refused: bool,
    pub over: bool,
}
