//! What is on screen this frame, as plain data. The modes write it; the views only read it.

use std::any::Any;
use std::sync::Arc;

use bevy::window::{PrimaryWindow, Window};

use super::address::Address;
use super::cabinet::Cabinet;
use super::desk::Pushed;
use super::dispatch::{Compose, Write};
use super::notices::Notices;
use super::own_picture::{OwnPicture, Surroundings};
use super::pointer::Hover;
use super::settings::Settings;
use super::sheet::{FocusPosition, Form, Sheet};
use crate::gui::canvas::layout::{FINGER, LARGEST_SIDE, PHONE_SIDE};
use crate::gui::canvas::{Layout, LayoutRequest};
use crate::gui::prelude::*;
use crate::gui::show::{Caption, Chart, Experiment, Picture, Run, Strip};
use crate::rules::Position;
use crate::store::KioskConfig;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Compose,
        (reset.in_set(Write::Reset), finish.in_set(Write::Finish)),
    )
    .add_systems(
        Update,
        (
            request_layout.in_set(Step::Arrange),
            spring_back.in_set(Step::Animate),
        ),
    );
}

#[derive(Resource, Debug)]
pub struct Scene {
    /// These three last until they are written again, so a mode that is not ready shows no gap.
    pub cabinet: Cabinet,
    pub picture: Picture,
    pub pushed: Pushed,
    /// On a phone, the small instrument is shown in place of the large one.
    pub shows_strip: bool,

    /// A mode's own picture, in place of the instruments.
    pub own_picture: Option<Box<dyn OwnPicture>>,
    /// The dock, or the page that covers it.
    pub sheet: Sheet,
    pub focus: Option<FocusPosition>,
    pub notice: Option<String>,
    /// Notices are waiting where visitors do not see them.
    pub needs_staff: bool,
    /// Where the pointer is, unless a menu is in the way.
    pub pointer: Option<Pos2>,
    pub layout: LayoutRequest,
    pub room: RoomRequest,
    /// How a link would open this screen.
    pub address: Address,
    pub activity: Activity,
    /// The run that the screen is about, which is the one to export.
    pub run: Option<Arc<Run>>,
    /// The game in hand is on screen, and has a turn that a device's counts could play.
    pub takes_counts: bool,
    /// What to export in its place, where the screen shows less or more than a whole run.
    pub experiment: Option<Experiment>,
    /// For a recording: how far a showing with an end has come.
    pub showing: Option<Showing>,
    pub reduced_motion: bool,
    /// Nothing has happened for a while, so what moves only for show should come to rest.
    pub at_rest: bool,
    /// From 0, which is also muted, to 100.
    pub volume: u8,
}

/// What the mode is busy with.
#[derive(Debug, Clone, Copy, Default)]
pub struct Activity {
    /// A show is playing, and whoever is there is watching it.
    pub performing: bool,
    /// Something will have moved by the next frame.
    pub moving: bool,
    /// A background job is to be waited for.
    pub working: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Showing {
    /// This share of it has gone by.
    Running(f64),
    Finished,
    Failed(String),
}

/// What the mode asks of the window and the room. The default suits one person at a computer.
#[derive(Debug, Clone)]
pub struct RoomRequest {
    pub lights_on: bool,
    pub audible: bool,
    /// Nobody looks after the machine: it stays awake, keeps its monitor and cannot be closed.
    pub unattended: bool,
    /// Whether the cursor shows while no mouse is in use; `None` leaves that to the device.
    pub cursor: Option<bool>,
    /// The monitor, counted from 1, that shows the cube alone.
    pub cube_monitor: Option<usize>,
    /// Keys and gamepad buttons are arcade switches.
    pub arcade: Option<Arcade>,
}

impl Default for RoomRequest {
    fn default() -> Self {
        Self {
            lights_on: true,
            audible: true,
            unattended: false,
            cursor: None,
            cube_monitor: None,
            arcade: None,
        }
    }
}

#[derive(Debug, Clone)]
pub struct Arcade {
    pub wiring: Arc<KioskConfig>,
    pub keys: KeyUse,
}

/// What a key is, where keys are wired as arcade switches.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum KeyUse {
    Buttons,
    /// Digits, arrows, Enter, Backspace and Escape are themselves.
    Typing,
    /// Every key is only shown, except Escape.
    Testing,
}

impl Scene {
    /// Shows a mode's own picture for this frame, in place of the instruments.
    pub fn show(&mut self, picture: impl OwnPicture, caption: Caption) {
        self.layout.floor_plan = picture.floor_plan();
        self.picture = Picture::still(caption, Chart::Waiting(0.0), Strip::Relays(0));
        self.own_picture = Some(Box::new(picture));
    }

    pub fn own_picture<P: OwnPicture>(&self) -> Option<&P> {
        (self.own_picture.as_deref()? as &dyn Any).downcast_ref()
    }

    /// The mode's own picture, once `layout` is the kind that it asked for.
    pub fn own_picture_in(&self, layout: &Layout) -> Option<&dyn OwnPicture> {
        let is_ready = self.layout.floor_plan.is_some() == layout.made_for.floor_plan.is_some();
        self.own_picture.as_deref().filter(|_| is_ready)
    }

    pub fn surroundings<'a>(&'a self, layout: &'a Layout, text: &'a Text) -> Surroundings<'a> {
        Surroundings {
            layout,
            text,
            caption: &self.picture.caption,
            cabinet: &self.cabinet,
            pointer: self.pointer,
            is_page_open: self.sheet.form != Form::Dock,
        }
    }

    pub fn showing(position: &Position) -> Self {
        let caption = Caption {
            title: String::new(),
            body: String::new(),
        };
        Self {
            cabinet: Cabinet::showing(position),
            picture: Picture::still(caption, Chart::Waiting(0.0), Strip::Relays(0)),
            pushed: Pushed::default(),
            shows_strip: false,
            own_picture: None,
            sheet: Sheet::default(),
            focus: None,
            notice: None,
            needs_staff: false,
            pointer: None,
            layout: LayoutRequest::default(),
            room: RoomRequest::default(),
            address: Address::default(),
            activity: Activity::default(),
            run: None,
            takes_counts: false,
            experiment: None,
            showing: None,
            reduced_motion: false,
            at_rest: false,
            volume: 0,
        }
    }

    pub fn can_export(&self) -> bool {
        self.exportable().is_some()
            || self
                .own_picture
                .as_deref()
                .is_some_and(OwnPicture::can_export)
    }

    /// What Export would write.
    pub fn exportable(&self) -> Option<Experiment> {
        let whole = || self.run.as_ref().map(Experiment::whole);
        self.experiment.clone().or_else(whole)
    }
}

fn reset(mut scene: ResMut<Scene>, settings: Res<Settings>, hover: Res<Hover>) {
    scene.own_picture = None;
    scene.sheet = Sheet::default();
    scene.room = RoomRequest::default();
    scene.address = Address::default();
    scene.takes_counts = false;
    scene.activity = Activity::default();
    scene.experiment = None;
    scene.run = None;
    scene.showing = None;
    scene.pointer = hover.0;
    scene.layout = LayoutRequest {
        high_contrast: settings.high_contrast,
        ..LayoutRequest::default()
    };
    scene.reduced_motion = settings.reduced_motion;
    scene.volume = if settings.muted { 0 } else { settings.volume };
}

fn finish(mut scene: ResMut<Scene>, notices: Res<Notices>) {
    scene.notice = notices.on_screen().cloned();
    scene.needs_staff = notices.wait_for_staff();
    if scene.reduced_motion {
        match &mut scene.picture.chart {
            Chart::Histogram(histogram) => {
                histogram.flight = 0.0;
                histogram.latest = None;
            }
            Chart::Token { seconds, .. } => *seconds = f32::MAX,
            _ => {}
        }
    }
}

fn request_layout(
    scene: Res<Scene>,
    window: Single<&Window, With<PrimaryWindow>>,
    mut request: ResMut<LayoutRequest>,
) {
    let size = window.physical_size();
    // A minimised window keeps the layout it had.
    if size.min_element() > 0 {
        request.set_if_neq(LayoutRequest {
            pixels: size.to_array().map(|side| side.min(LARGEST_SIDE)),
            // A recording's size is fixed, and it shows the whole stage however small.
            phone: window.resizable && window.size().min_element() < PHONE_SIDE,
            finger: u32::from(window.resizable) * (FINGER * window.scale_factor()) as u32,
            ..scene.layout.clone()
        });
    }
}

fn spring_back(time: Res<Time>, mut scene: ResMut<Scene>) {
    scene.pushed.spring_back(time.delta_secs());
}
