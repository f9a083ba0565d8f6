//! Where the parts of the lab's bench stand.

use crate::gui::canvas::Layout;
use crate::gui::prelude::*;

/// What the bench has to make room for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum BenchSubject {
    Lamps(usize),
    /// The cabinet stands in for three lamps.
    Cabinet,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct BenchLayout {
    /// The screen is a phone's.
    pub compact: bool,
    /// The least side of what can be pressed.
    pub thumb: f32,
    /// Whether the cabinet fills `housing`. A phone has no room for it.
    pub has_cabinet: bool,
    /// The enamel case around `crown`, `lamps` and `card`.
    pub housing: Rect,
    pub crown: Option<Rect>,
    pub lamps: Rect,
    /// A tile's rule, or the tally.
    pub card: Option<Rect>,
    pub caption: Rect,
    pub scope: Rect,
    pub track: Rect,
    /// The ivory top that `tray` and `keys` share.
    pub desk: Rect,
    pub tray: Rect,
    pub keys: Rect,
    pub dock: Rect,
}

/// What is left of the screen, as parts are cut from its edges.
struct Room {
    rest: Rect,
    gap: f32,
}

impl Room {
    fn top(&mut self, height: f32) -> Rect {
        let part = self.rest.with_max_y(self.rest.top() + height);
        self.rest.min.y = part.bottom() + self.gap;
        part
    }

    fn bottom(&mut self, height: f32) -> Rect {
        let part = self.rest.with_min_y(self.rest.bottom() - height);
        self.rest.max.y = part.top() - self.gap;
        part
    }

    fn left(&mut self, width: f32) -> Self {
        let rest = self.rest.with_max_x(self.rest.left() + width);
        self.rest.min.x = rest.right() + 2.0 * self.gap;
        Self { rest, ..*self }
    }
}

impl BenchLayout {
    /// The bench's parts, if `layout` was made for a bench.
    pub fn of(layout: &Layout) -> Option<Self> {
        let subject = layout.made_for.floor_plan.as_ref()?.get()?;
        Some(Self::new(layout, *subject))
    }

    pub fn new(layout: &Layout, subject: BenchSubject) -> Self {
        let (stage, compact, portrait) = (layout.stage, layout.phone, layout.portrait);
        let has_cabinet = subject == BenchSubject::Cabinet && !compact;
        let lines = match subject {
            BenchSubject::Lamps(lamps) => lamps.clamp(1, 3) - 1,
            BenchSubject::Cabinet => 2,
        };
        let (margin, gap) = match compact {
            true => (vec2(10.0, 10.0), 9.0),
            false => (vec2(28.0, 14.0), 13.0),
        };
        let mut room = Room {
            rest: stage.shrink2(margin),
            gap,
        };
        let [dock, desk, track, caption, housing] = match (compact, portrait) {
            (false, false) => room.wide(lines, has_cabinet),
            (false, true) => {
                let housing = if has_cabinet { 600.0 } else { 390.0 };
                let track = [132.0, 176.0, 232.0][lines];
                room.tall([66.0, 214.0, track, 232.0, housing])
            }
            (true, true) => {
                // A short phone takes its room from what is read, not from what is pressed.
                let squeeze = (stage.height() / 1480.0).min(1.0);
                let track = [122.0, 186.0, 266.0][lines];
                room.tall([84.0, 260.0, track, 240.0 * squeeze, 136.0 * squeeze])
            }
            (true, false) => room.low(lines),
        };
        let top = desk.shrink2(if compact {
            vec2(8.0, 6.0)
        } else {
            vec2(22.0, 10.0)
        });
        let top = top.with_max_y(top.bottom() - 4.0);
        let (tray, keys) = match portrait {
            true => top.split_top_bottom_at_fraction(if compact { 0.66 } else { 0.54 }),
            false => top.split_left_right_at_fraction(if compact { 0.62 } else { 0.56 }),
        };
        let (crown, lamps, card) = panels(housing, compact, portrait);
        Self {
            compact,
            thumb: layout.thumb,
            has_cabinet,
            housing,
            crown,
            lamps,
            card,
            caption,
            scope: room.rest,
            track,
            desk,
            tray,
            keys,
            dock,
        }
    }
}

/// Each of these cuts the dock, the desk, the track, the caption and the housing, and leaves the scope.
impl Room {
    fn wide(&mut self, lines: usize, has_cabinet: bool) -> [Rect; 5] {
        let (dock, desk) = (self.bottom(66.0), self.bottom(116.0));
        let (track, width) = ([132.0, 176.0, 232.0][lines], self.rest.width());
        let (track, housing) = if has_cabinet {
            let housing = self.left(width * 0.35).rest;
            (self.bottom(track), housing)
        } else {
            (self.bottom(track), self.left(width * 0.28).rest)
        };
        [dock, desk, track, self.top(192.0), housing]
    }

    fn tall(&mut self, [dock, desk, track, caption, housing]: [f32; 5]) -> [Rect; 5] {
        let [dock, desk, track] = [dock, desk, track].map(|height| self.bottom(height));
        [dock, desk, track, self.top(caption), self.top(housing)]
    }

    fn low(&mut self, lines: usize) -> [Rect; 5] {
        let desk = self.bottom(104.0);
        let mut side = self.left(self.rest.width() * 0.39);
        let (dock, housing) = (side.bottom(80.0), side.bottom(128.0));
        let track = self.bottom([110.0, 178.0, 254.0][lines]);
        [dock, desk, track, side.rest, housing]
    }
}

/// The crown, the lamps and the card within the housing.
fn panels(housing: Rect, compact: bool, portrait: bool) -> (Option<Rect>, Rect, Option<Rect>) {
    if compact {
        return (None, housing, None);
    }
    let mut room = Room {
        rest: housing.shrink2(vec2(22.0, 8.0)),
        gap: 8.0,
    };
    room.rest.max.y -= 14.0;
    let crown = room.top(84.0);
    let lamps = match portrait {
        true => room.left(room.rest.width() * 0.52).rest,
        false => room.top(room.rest.height() * 0.53),
    };
    room.rest.min.y += if portrait { 0.0 } else { 8.0 };
    (Some(crown), lamps, Some(room.rest))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gui::canvas::LayoutRequest;

    #[test]
    fn no_part_overlaps_another_or_leaves_the_screen() {
        let desks = [[1920, 1080], [1024, 768], [1080, 1920]];
        let phones = [[360, 740], [740, 360], [360, 640]];
        for pixels in desks.into_iter().chain(phones) {
            for subject in [
                BenchSubject::Lamps(1),
                BenchSubject::Lamps(3),
                BenchSubject::Cabinet,
            ] {
                let layout = Layout::new(LayoutRequest {
                    pixels,
                    phone: phones.contains(&pixels),
                    ..LayoutRequest::default()
                });
                let (screen, it) = (layout.screen, BenchLayout::new(&layout, subject));
                let parts = [it.housing, it.caption, it.scope, it.track, it.desk, it.dock];
                for (index, part) in parts.iter().enumerate() {
                    let is_clear = parts[..index].iter().all(|other| !other.intersects(*part));
                    assert!(
                        is_clear && part.height() > 45.0 && screen.contains_rect(*part),
                        "{screen:?} {subject:?} {index}"
                    );
                }
            }
        }
    }
}
