//! Where the parts of the lab's bench stand.

use crate::gui::canvas::Layout;
use crate::gui::prelude::*;
use crate::gui::views::pieces::slots;

/// On a stage lower than this, a track of three lines shares its row with the desk.
const HIGH_STAGE: f32 = 1200.0;
/// A scope lower than this gives its heading's place to the bars.
const LOW_SCOPE: f32 = 320.0;

/// What the bench has to make room for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct BenchSubject {
    pub lamps: usize,
    /// The cabinet stands in for the lamps.
    pub has_game: bool,
    pub track: TrackNeed,
    /// The rows of things on a narrow desk, up to 3. With none there is no desk.
    pub desk_rows: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TrackNeed {
    Always,
    /// A small screen gives its room to the scope.
    IfRoom,
    Never,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct BenchLayout {
    /// There is little room for the size of the letters: on a phone, or on a projector.
    pub compact: bool,
    /// The least side of what can be pressed.
    pub thumb: f32,
    /// Whether the cabinet fills `housing`. A compact screen has no room for it.
    pub has_cabinet: bool,
    /// The enamel case around `crown`, `lamps` and `card`.
    pub housing: Option<Rect>,
    pub crown: Option<Rect>,
    pub lamps: Option<Rect>,
    /// A tile's rule, or the tally.
    pub card: Option<Rect>,
    pub caption: Rect,
    pub scope: Rect,
    pub track: Option<Rect>,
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

    /// Parts a row, so that its second part is so wide.
    fn pair(&self, row: Rect, width: f32) -> (Rect, Rect) {
        let (first, second) = row.split_left_right_at_x(row.right() - width);
        (first.with_max_x(first.right() - self.gap), second)
    }
}

/// What is cut from the room around the scope.
struct Parts {
    dock: Rect,
    desk: Rect,
    track: Option<Rect>,
    caption: Rect,
    housing: Option<Rect>,
}

/// The subject, as one kind of screen takes it.
struct Needs {
    subject: BenchSubject,
    has_track: bool,
    dock: f32,
}

impl Needs {
    /// The one of three heights that suits the number of lamps, if there is a track.
    fn track(&self, heights: [f32; 3]) -> Option<f32> {
        self.has_track
            .then(|| heights[self.subject.lamps.clamp(1, 3) - 1])
    }

    fn desk(&self, height: f32) -> f32 {
        if self.subject.desk_rows == 0 {
            0.0
        } else {
            height
        }
    }

    /// A compact screen shows the lamps only with their track, and the board of any game.
    fn has_well(&self) -> bool {
        self.has_track || self.subject.has_game
    }
}

impl BenchLayout {
    /// The bench's parts, if `layout` was made for a bench.
    pub fn of(layout: &Layout) -> Option<Self> {
        let subject = layout.made_for.floor_plan.as_ref()?.get()?;
        Some(Self::new(layout, *subject))
    }

    pub fn is_projected(layout: &Layout) -> bool {
        layout.made_for.presenting && !layout.phone && !layout.portrait
    }

    /// The scope under its heading, shared among so many branches.
    pub fn scope_panels(&self, branches: usize) -> impl Iterator<Item = Rect> + use<> {
        let (side, heading) = match self.compact {
            false => (12.0, 54.0),
            true if self.scope.height() < LOW_SCOPE && branches == 1 => (5.0, 8.0),
            true => (5.0, 44.0),
        };
        let room = self.scope.shrink2(vec2(side, 8.0));
        slots(room.with_min_y(self.scope.top() + heading), branches)
            .map(move |panel| panel.shrink2(vec2(side, 0.0)))
    }

    pub fn new(layout: &Layout, subject: BenchSubject) -> Self {
        let (projected, portrait) = (Self::is_projected(layout), layout.portrait);
        let compact = layout.phone || projected;
        let needs = Needs {
            subject,
            has_track: match subject.track {
                TrackNeed::IfRoom => !compact,
                need => need == TrackNeed::Always,
            },
            dock: layout.thumb.max(66.0),
        };
        let (margin, gap) = match compact {
            true => (vec2(10.0, 10.0), 9.0),
            false => (vec2(28.0, 14.0), 13.0),
        };
        let mut room = Room {
            rest: layout.stage.shrink2(margin),
            gap,
        };
        let parts = match (compact, portrait) {
            _ if projected => room.projected(&needs),
            (false, false) => room.wide(&needs),
            (false, true) => room.tall(&needs),
            (true, true) => room.narrow(&needs),
            (true, false) => room.low(&needs),
        };
        let top = parts.desk.shrink2(match compact {
            true => vec2(8.0, 6.0),
            false => vec2(22.0, 10.0),
        });
        let top = top.with_max_y(top.bottom() - 4.0);
        let rows = subject.desk_rows as f32;
        let (tray, keys) = match top.height() > 130.0 {
            _ if subject.desk_rows == 1 => (top, top),
            true if portrait && !compact => top.split_top_bottom_at_fraction(0.54),
            true => top.split_top_bottom_at_fraction((rows - 1.0) / rows),
            false => top.split_left_right_at_fraction(if compact { 0.62 } else { 0.56 }),
        };
        let has_cabinet = subject.has_game && !compact;
        let (crown, lamps, card) = match parts.housing {
            Some(housing) if !compact && !has_cabinet => panels(housing, portrait),
            housing => (None, housing.filter(|_| compact), None),
        };
        Self {
            compact,
            thumb: if layout.phone { layout.thumb } else { 0.0 },
            has_cabinet,
            housing: parts.housing,
            crown,
            lamps,
            card,
            caption: parts.caption,
            scope: room.rest,
            track: parts.track,
            desk: parts.desk,
            tray,
            keys,
            dock: parts.dock,
        }
    }
}

/// Each of these cuts the parts for one kind of screen, and leaves the scope.
impl Room {
    fn wide(&mut self, needs: &Needs) -> Parts {
        let (subject, width) = (needs.subject, self.rest.width());
        let is_low = self.rest.height() < HIGH_STAGE;
        let dock = self.bottom(needs.dock);
        let (track, desk) = if subject.lamps == 3 && needs.has_track && is_low {
            let (height, desk_width) = match subject.desk_rows {
                _ if subject.has_game => (196.0, 520.0),
                1 => (196.0, 740.0),
                2 => (204.0, 640.0),
                _ => (232.0, 740.0),
            };
            let row = self.bottom(height);
            let (track, desk) = self.pair(row, desk_width);
            (Some(track), desk)
        } else {
            let desk = self.bottom(needs.desk(116.0));
            let height = needs.track([132.0, 176.0, 212.0]);
            (height.map(|height| self.bottom(height)), desk)
        };
        let share = if subject.has_game { 0.33 } else { 0.28 };
        Parts {
            dock,
            desk,
            track,
            housing: Some(self.left(width * share).rest),
            caption: self.top(192.0),
        }
    }

    fn tall(&mut self, needs: &Needs) -> Parts {
        let housing = if needs.subject.has_game { 560.0 } else { 390.0 };
        Parts {
            dock: self.bottom(needs.dock),
            desk: self.bottom(needs.desk(if needs.subject.desk_rows == 1 {
                124.0
            } else {
                214.0
            })),
            track: (needs.track([132.0, 176.0, 232.0])).map(|height| self.bottom(height)),
            caption: self.top(250.0),
            housing: Some(self.top(housing)),
        }
    }

    fn narrow(&mut self, needs: &Needs) -> Parts {
        // A short phone takes its room from what is read, not from what is pressed.
        let squeeze = (self.rest.height() / 1460.0).min(1.0);
        let well = match needs.subject.lamps {
            3 => 84.0,
            _ => 136.0 * squeeze,
        };
        Parts {
            dock: self.bottom(84.0),
            desk: self.bottom(needs.desk(16.0 + 82.0 * needs.subject.desk_rows as f32)),
            track: (needs.track([122.0, 186.0, 266.0])).map(|height| self.bottom(height)),
            caption: self.top((280.0 * squeeze).max(256.0)),
            housing: needs.has_well().then(|| self.top(well)),
        }
    }

    fn low(&mut self, needs: &Needs) -> Parts {
        let desk = self.bottom(needs.desk(104.0));
        let mut side = self.left(self.rest.width() * 0.39);
        Parts {
            desk,
            dock: side.bottom(80.0),
            housing: needs.has_well().then(|| side.bottom(116.0)),
            track: (needs.track([110.0, 178.0, 254.0])).map(|height| self.bottom(height)),
            caption: side.rest,
        }
    }

    /// There is no dock. The lamps stand beside a short track, and a game's board beside the desk.
    fn projected(&mut self, needs: &Needs) -> Parts {
        let dock = self.rest.with_min_y(self.rest.bottom());
        let mut desk = self.bottom(102.0);
        let mut track = (needs.track([120.0, 140.0, 172.0])).map(|height| self.bottom(height));
        let mut housing = None;
        let shared = match track.as_mut() {
            _ if needs.subject.has_game => needs.has_track.then_some((&mut desk, 330.0)),
            Some(track) if needs.subject.lamps < 3 => Some((track, 440.0)),
            _ => None,
        };
        if let Some((row, width)) = shared {
            let (first, well) = self.pair(*row, width);
            *row = first;
            housing = Some(well);
        }
        Parts {
            dock,
            desk,
            track,
            caption: self.top(184.0),
            housing,
        }
    }
}

/// The crown, the lamps and the card within the housing.
fn panels(housing: Rect, portrait: bool) -> (Option<Rect>, Option<Rect>, Option<Rect>) {
    let mut room = Room {
        rest: housing.shrink2(vec2(22.0, 8.0)),
        gap: 8.0,
    };
    room.rest.max.y -= 14.0;
    let crown = room.top(84.0);
    let lamps = match portrait {
        true => room.left(room.rest.width() * 0.52).rest,
        false => room.top(room.rest.height() * 0.5),
    };
    room.rest.min.y += if portrait { 0.0 } else { 8.0 };
    (Some(crown), Some(lamps), Some(room.rest))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gui::canvas::LayoutRequest;

    fn subjects() -> impl Iterator<Item = BenchSubject> {
        let kinds = [(1, false), (2, false), (3, false), (3, true)];
        let needs = [TrackNeed::Always, TrackNeed::IfRoom, TrackNeed::Never];
        let with_desks = |((lamps, has_game), track)| {
            (1..=3).map(move |desk_rows| BenchSubject {
                lamps,
                has_game,
                track,
                desk_rows,
            })
        };
        let pairs = kinds.into_iter();
        let pairs = pairs.flat_map(move |kind| needs.map(|need| (kind, need)));
        pairs.flat_map(with_desks)
    }

    #[test]
    fn no_part_overlaps_another_or_leaves_the_screen() {
        let desks = [[1920, 1080], [1024, 768], [1080, 1920]];
        let phones = [[360, 740], [740, 360], [360, 640]];
        let screens = desks.into_iter().chain(phones);
        for (pixels, presenting) in screens.flat_map(|pixels| [(pixels, false), (pixels, true)]) {
            let layout = Layout::new(LayoutRequest {
                pixels,
                presenting,
                phone: phones.contains(&pixels),
                ..LayoutRequest::default()
            });
            for subject in subjects() {
                let (screen, it) = (layout.screen, BenchLayout::new(&layout, subject));
                let dock = (!BenchLayout::is_projected(&layout)).then_some(it.dock);
                let optional = [it.housing, it.track, dock].into_iter().flatten();
                let parts = Vec::from_iter(optional.chain([it.caption, it.scope, it.desk]));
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
