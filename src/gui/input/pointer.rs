//! Where the mouse or the finger is, and what lies under it.

use egui::{Event as MenuEvent, Modifiers, PointerButton};

use crate::gui::flow::Action;
use crate::gui::kiosk::Visit;
use crate::gui::menus::Sheet;
use crate::gui::prelude::*;
use crate::gui::scene::Cabinet;

const LONG_PRESS_SECONDS: f64 = 3.0;

/// The screen as it was last drawn.
pub struct Surface<'a> {
    pub layout: &'a Layout,
    pub cabinet: &'a Cabinet,
    pub sheet: &'a Sheet,
}

impl Surface<'_> {
    fn is_covered(&self, point: Pos2) -> bool {
        self.sheet.place(self.layout).contains(point)
    }

    /// What a press at `point` asks of the cabinet. A menu's own controls answer through egui.
    pub fn action_at(&self, point: Pos2) -> Option<Action> {
        let place = self.layout.cabinet;
        if self.is_covered(point) {
            return None;
        }
        let button = self.cabinet.desk.button_at(place, point).map(Action::Desk);
        button
            .or(self.cabinet.panel.socket_at(place, point).map(Action::Lamp))
            .or(Some(Action::Presence))
    }
}

#[derive(Resource, Default)]
pub struct Pointer {
    pub(super) last: Option<Pos2>,
    /// Where it points, unless a menu is in the way. A finger points where it last touched.
    pub over_scene: Option<Pos2>,
    is_mouse: bool,
    mouse_down: bool,
    /// How long it has been held on the marquee.
    held: f64,
    for_menus: Vec<MenuEvent>,
}

impl Pointer {
    /// Where a click would land. A finger has no such place.
    pub fn hover(&self) -> Option<Pos2> {
        self.over_scene.filter(|_| self.is_mouse)
    }

    pub fn take_menu_events(&mut self) -> Vec<MenuEvent> {
        std::mem::take(&mut self.for_menus)
    }

    pub(super) fn move_to(&mut self, point: Pos2, is_mouse: bool) {
        (self.last, self.is_mouse) = (Some(point), is_mouse);
        self.for_menus.push(MenuEvent::PointerMoved(point));
    }

    pub(super) fn leave(&mut self) {
        self.last = None;
        self.for_menus.push(MenuEvent::PointerGone);
    }

    pub(super) fn press_menus(&mut self, pos: Pos2, pressed: bool) {
        self.for_menus.push(MenuEvent::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        });
    }

    /// Ends a touch, so that nothing stays lit under a finger that has gone.
    pub(super) fn lift(&mut self) {
        self.for_menus.push(MenuEvent::PointerGone);
    }

    /// Ends a touch that turned out to be no press: it is let go far from every control.
    pub(super) fn cancel(&mut self) {
        let far = pos2(-1e4, -1e4);
        self.for_menus.push(MenuEvent::PointerMoved(far));
        self.press_menus(far, false);
        self.leave();
    }

    pub(super) fn click(&mut self, down: bool, surface: &Surface) -> Option<Action> {
        let point = self.last?;
        self.mouse_down = down;
        self.press_menus(point, down);
        surface.action_at(point).filter(|_| down)
    }

    /// Calls the staff when the mouse or `finger` has been held on the marquee long enough.
    pub(super) fn hold(
        &mut self,
        seconds: f64,
        finger: Option<Pos2>,
        surface: &Surface,
    ) -> Option<Action> {
        let marquee = surface.layout.cabinet.rect(200.0, 296.0, 680.0, 400.0);
        let holding = finger
            .or(self.last.filter(|_| self.mouse_down))
            .is_some_and(|point| marquee.contains(point));
        let before = self.held;
        self.held = if holding { before + seconds } else { 0.0 };
        (before < LONG_PRESS_SECONDS && self.held >= LONG_PRESS_SECONDS)
            .then_some(Action::Visit(Visit::CallStaff))
    }

    pub(super) fn settle(&mut self, surface: &Surface) {
        self.over_scene = self.last.filter(|&point| !surface.is_covered(point));
    }
}
