//! A layer's marks and triangles, kept from one frame to the next to see what has changed.

use bevy::platform::collections::HashMap;
use egui::Mesh;
use egui::epaint::{Tessellator, Vertex};

use super::damage::Damage;
use crate::gui::canvas::marks::Mark;
use crate::gui::prelude::*;

const QUAD_INDICES: [u32; 6] = [0, 1, 2, 0, 2, 3];

struct Piece {
    mark: Mark,
    key: [u32; 4],
    tessellated: Mesh,
    bounds: Rect,
}

impl Piece {
    fn new(mark: Mark, tessellator: &mut Tessellator) -> Self {
        let mut piece = Self {
            key: mark.key(),
            tessellated: mark.tessellate(tessellator),
            mark,
            bounds: Rect::NOTHING,
        };
        let places = piece.triangles().0.iter().map(|vertex| vertex.pos);
        piece.bounds = places.fold(Rect::NOTHING, |bounds, at| bounds | Rect::from_pos(at));
        piece
    }

    /// Hundreds of quads turn with the cube in every frame, so they allocate nothing.
    fn triangles(&self) -> (&[Vertex], &[u32]) {
        match &self.mark {
            Mark::Quad(corners) => (corners, &QUAD_INDICES),
            _ => (&self.tessellated.vertices, &self.tessellated.indices),
        }
    }
}

/// A layer as it was last painted.
#[derive(Default)]
pub struct Painted(Vec<Piece>);

impl Painted {
    /// Becomes `marks`. Those that keep both their look and their order do no damage.
    pub fn update(&mut self, marks: &[Mark], tessellator: &mut Tessellator, damage: &mut Damage) {
        if self.0.iter().map(|piece| &piece.mark).eq(marks) {
            return;
        }
        let old = std::mem::replace(&mut self.0, Vec::with_capacity(marks.len()));
        let (count, mut old) = (old.len(), old.into_iter());
        let places: HashMap<_, _> = (old.as_slice().iter().enumerate().rev())
            .map(|(place, piece)| (piece.key, place))
            .collect();
        for mark in marks {
            let rest = old.as_slice();
            let is_at = |&ahead: &usize| rest.get(ahead).is_some_and(|piece| piece.mark == *mark);
            let ahead = Some(0).filter(is_at).or_else(|| {
                let place = places.get(&mark.key())?;
                place.checked_sub(count - rest.len()).filter(is_at)
            });
            let kept = ahead.and_then(|ahead| {
                old.by_ref()
                    .take(ahead)
                    .for_each(|gone| damage.add(gone.bounds));
                old.next()
            });
            self.0.push(kept.unwrap_or_else(|| {
                let piece = Piece::new(mark.clone(), tessellator);
                damage.add(piece.bounds);
                piece
            }));
        }
        old.for_each(|gone| damage.add(gone.bounds));
    }

    /// The triangles of the marks whose bounds are `wanted`, from the back to the front.
    pub fn triangles(&self, wanted: impl Fn(Rect) -> bool) -> Mesh {
        let touched = self.0.iter().filter(|piece| wanted(piece.bounds));
        let touched = Vec::from_iter(touched.map(Piece::triangles));
        let mut all = Mesh::default();
        all.reserve_vertices(touched.iter().map(|(vertices, _)| vertices.len()).sum());
        all.reserve_triangles(touched.iter().map(|(_, indices)| indices.len() / 3).sum());
        for (vertices, indices) in touched {
            let first = all.vertices.len() as u32;
            all.vertices.extend_from_slice(vertices);
            all.indices
                .extend(indices.iter().map(|index| first + index));
        }
        all
    }
}

#[cfg(test)]
mod tests {
    use egui::Shape;
    use rand::RngExt;

    use super::*;
    use crate::quantum::generator;

    const PIXELS: [u32; 2] = [130, 75];
    const SEEN: Rect = Rect::from_min_max(pos2(10.0, 0.0), pos2(270.0, 150.0));

    fn update(painted: &mut Painted, marks: &[Mark]) -> Damage {
        let mut damage = Damage::none(PIXELS, SEEN);
        let mut tessellator = Tessellator::new(0.5, Default::default(), [1, 1], Vec::new());
        painted.update(marks, &mut tessellator, &mut damage);
        damage
    }

    /// The colours that lie on a pixel, from the back to the front.
    fn stack<'a>(quads: impl Iterator<Item = &'a [Vertex]>, x: u32, y: u32) -> Vec<Color32> {
        let centre = SEEN.min + 2.0 * vec2(x as f32 + 0.5, y as f32 + 0.5);
        quads
            .filter(|quad| Rect::from_min_max(quad[0].pos, quad[2].pos).contains(centre))
            .map(|quad| quad[0].color)
            .collect()
    }

    #[test]
    fn repainting_only_the_damage_gives_the_whole_picture() {
        let mut rng = generator(Some(1940));
        let (mut marks, mut painted) = (Vec::<Mark>::new(), Painted::default());
        let mut screen = vec![vec![Vec::new(); PIXELS[0] as usize]; PIXELS[1] as usize];
        for _ in 0..150 {
            for _ in 0..rng.random_range(0..4) {
                let mut point = || {
                    pos2(
                        rng.random_range(-40.0..300.0),
                        rng.random_range(-40.0..190.0),
                    )
                };
                let rect = Rect::from_two_pos(point(), point()).scale_from_center(0.5);
                let fresh = Mark::picture(rect, Rect::ZERO, Color32::from_gray(rng.random()));
                let [one, other] = [0, 1].map(|_| rng.random_range(0..marks.len().max(1)));
                match rng.random_range(0..5) {
                    0 if !marks.is_empty() => _ = marks.remove(one),
                    1 if !marks.is_empty() => marks.swap(one, other),
                    2 if !marks.is_empty() => marks.insert(one, marks[other].clone()),
                    3 if !marks.is_empty() => marks[one] = fresh,
                    _ => marks.insert(one, fresh),
                }
            }
            let damage = update(&mut painted, &marks);
            let drawn = painted.triangles(|bounds| damage.touches(bounds));
            for patch in damage.patches() {
                for (x, y) in patch.y.flat_map(|y| patch.x.clone().map(move |x| (x, y))) {
                    screen[y as usize][x as usize] = stack(drawn.vertices.chunks(4), x, y);
                }
            }
            for (y, row) in (0..).zip(&screen) {
                for (x, shown) in (0..).zip(row) {
                    let all = marks.iter().map(|mark| match mark {
                        Mark::Quad(corners) => &corners[..],
                        _ => unreachable!(),
                    });
                    assert_eq!(*shown, stack(all, x, y), "at {x}, {y}");
                }
            }
        }
    }

    #[test]
    fn what_stands_still_is_not_painted_again() {
        let disc = |x| Mark::Shape(Shape::circle_filled(pos2(x, 70.0), 9.0, Color32::RED));
        let mut painted = Painted::default();
        update(&mut painted, &[disc(40.0), disc(200.0)]);
        assert_eq!(
            update(&mut painted, &[disc(40.0), disc(200.0)]).patches(),
            []
        );
        let damage = update(&mut painted, &[disc(41.0), disc(200.0)]);
        let mut moved = Painted::default();
        update(&mut moved, &[disc(41.0)]);
        assert_eq!(
            painted.triangles(|bounds| damage.touches(bounds)),
            moved.triangles(|_| true)
        );
    }
}
