//! Where the mouse or the finger is, and what lies under it.

use egui::{Event as MenuEvent, Modifiers, PointerButton};

use crate::gui::canvas::Layout;
use crate::gui::model::{Action, Form, Hover, MenuInput, Scene, TargetKind, Wording};
use crate::gui::prelude::*;

const LONG_PRESS_SECONDS: f64 = 3.0;
/// Two presses within this time and distance are a double click.
const DOUBLE_CLICK: (f64, f32) = (0.5, 20.0);

/// The screen as it was last drawn.
pub struct Surface<'a> {
    pub layout: &'a Layout,
    pub scene: &'a Scene,
    pub text: &'a Text,
}

impl Surface<'_> {
    fn is_covered(&self, point: Pos2) -> bool {
        let is_on_notice = self.scene.notice.is_some() && self.layout.notice.contains(point);
        is_on_notice || self.scene.sheet.place(self.layout).contains(point)
    }

    fn is_on_marquee(&self, point: Pos2) -> bool {
        let marquee = self.layout.cabinet.rect(200.0, 296.0, 680.0, 400.0);
        marquee.contains(point) && self.layout.cabinet.bounds().contains(point)
    }

    fn has_own_instruments(&self) -> bool {
        self.scene.own_picture.is_some()
    }

    fn aim_at(&self, point: Pos2) -> Aim {
        let picture = self.scene.own_picture_in(self.layout);
        let targets =
            picture.map_or_else(Vec::new, |picture| picture.targets(self.layout, self.text));
        let button = (targets.into_iter())
            .find(|target| target.kind == TargetKind::Button && target.rect.contains(point));
        Aim {
            form: self.scene.sheet.form,
            title: self.scene.sheet.title.clone(),
            button: button.map(|button| button.name),
        }
    }

    /// What a press at `point` asks of the cabinet. A menu's own controls answer through egui.
    pub fn action_at(&self, point: Pos2) -> Option<Action> {
        let place = self.layout.cabinet;
        if self.is_covered(point) {
            return None;
        }
        if !self.layout.has_cabinet {
            return Some(Action::Presence);
        }
        if self.layout.phone && self.layout.scope.contains(point) && !self.has_own_instruments() {
            return Some(Action::SwapInstruments);
        }
        let button = self
            .scene
            .cabinet
            .desk
            .button_at(place, point)
            .map(Action::Desk);
        button
            .or(self
                .scene
                .cabinet
                .panel
                .socket_at(place, point)
                .map(Action::Lamp))
            .or(Some(Action::Presence))
    }
}

/// What a press was aimed at: the sheet on screen, and the words on a mode's own button under it.
#[derive(PartialEq)]
struct Aim {
    form: Form,
    title: String,
    button: Option<String>,
}

struct Press {
    at: Pos2,
    age: f64,
    on: Aim,
}

#[derive(Resource, Default)]
pub struct Pointer {
    pub last: Option<Pos2>,
    last_press: Option<Press>,
    mouse_down: bool,
    /// How long it has been held on the marquee.
    held: f64,
    for_menus: Vec<MenuEvent>,
}

impl Pointer {
    pub fn move_to(&mut self, point: Pos2) {
        self.last = Some(point);
        self.for_menus.push(MenuEvent::PointerMoved(point));
    }

    /// A pen that is lifted outside the window is never reported, so leaving lets go.
    pub fn leave(&mut self) {
        if std::mem::take(&mut self.mouse_down) {
            return self.cancel();
        }
        self.last = None;
        self.for_menus.push(MenuEvent::PointerGone);
    }

    pub fn press_menus(&mut self, pos: Pos2, pressed: bool) {
        self.for_menus.push(MenuEvent::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        });
    }

    /// Ends a touch, so that nothing stays lit under a finger that has gone.
    pub fn lift(&mut self) {
        self.for_menus.push(MenuEvent::PointerGone);
    }

    /// Ends a touch that turned out to be no press: it is let go far from every control.
    pub fn cancel(&mut self) {
        let far = pos2(-1e4, -1e4);
        self.for_menus.push(MenuEvent::PointerMoved(far));
        self.press_menus(far, false);
        self.leave();
    }

    /// Notes a press, and says whether it is the second of a double click whose first changed the
    /// page or the button. That press was not meant for whatever has come under the pointer.
    pub fn is_overshoot(&mut self, at: Pos2, surface: &Surface) -> bool {
        let on = surface.aim_at(at);
        let overshoots = self.last_press.as_ref().is_some_and(|first| {
            first.age < DOUBLE_CLICK.0 && first.at.distance(at) < DOUBLE_CLICK.1 && first.on != on
        });
        if !overshoots {
            self.last_press = Some(Press { at, age: 0.0, on });
        }
        overshoots
    }

    pub fn click(&mut self, down: bool, surface: &Surface) -> Option<Action> {
        let point = self.last?;
        if down && self.is_overshoot(point, surface) {
            return None;
        }
        self.mouse_down = down;
        self.press_menus(point, down);
        // A press on the marquee may turn into a call for staff, so only letting go tells.
        let counts = match surface.is_on_marquee(point) {
            true => !down && self.held < LONG_PRESS_SECONDS,
            false => down,
        };
        surface.action_at(point).filter(|_| counts)
    }

    /// Calls the staff when the mouse or `finger` has been held on the marquee long enough.
    pub fn advance(
        &mut self,
        seconds: f64,
        finger: Option<Pos2>,
        surface: &Surface,
    ) -> Option<Action> {
        if let Some(press) = &mut self.last_press {
            press.age += seconds;
        }
        let holding = finger
            .or(self.last.filter(|_| self.mouse_down))
            .is_some_and(|point| surface.is_on_marquee(point));
        let before = self.held;
        self.held = if holding { before + seconds } else { 0.0 };
        (before < LONG_PRESS_SECONDS && self.held >= LONG_PRESS_SECONDS)
            .then_some(Action::CallStaff)
    }
}

pub fn publish(
    mut pointer: ResMut<Pointer>,
    (layout, scene, text): (Res<Layout>, Res<Scene>, Res<Wording>),
    (mut hover, mut menus): (ResMut<Hover>, ResMut<MenuInput>),
) {
    let surface = Surface {
        layout: &layout,
        scene: &scene,
        text: &text,
    };
    hover.0 = pointer.last.filter(|&point| !surface.is_covered(point));
    menus.0.append(&mut pointer.for_menus);
}
