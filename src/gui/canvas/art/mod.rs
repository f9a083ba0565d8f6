//! Bakes the vector art at the window's real size. A new layout takes effect together with
//! its pictures, so the two never disagree.

mod backdrop;
mod sheet;

use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};
use resvg::tiny_skia::Pixmap;
use resvg::usvg;

pub use backdrop::svg_rect;
pub use sheet::{Part, Sheet};

use crate::gui::canvas::layout::LayoutRequest;
use crate::gui::canvas::{Canvas, Layout};
use crate::gui::prelude::*;

pub fn plugin(app: &mut App) {
    app.init_resource::<Baked>()
        .add_systems(Update, bake.in_set(Step::Bake));
}

/// A new backdrop and sheet of parts, on their way to the renderer.
#[derive(Resource, Default)]
pub struct Baked(pub Option<[Pixmap; 2]>);

struct Bake {
    layout: Layout,
    sheet: Sheet,
    pictures: Option<[Pixmap; 2]>,
}

impl Bake {
    fn of(wanted: LayoutRequest) -> Self {
        let layout = Layout::new(wanted);
        let sheet = Sheet::new(layout.scale);
        let pictures = backdrop::bake(&layout).zip(sheet.bake()).map(Into::into);
        Self {
            layout,
            sheet,
            pictures,
        }
    }
}

fn bake(
    wanted: Res<LayoutRequest>,
    mut layout: ResMut<Layout>,
    mut canvas: ResMut<Canvas>,
    mut baked: ResMut<Baked>,
    mut oven: Local<Option<Task<Bake>>>,
    mut redraw: MessageWriter<bevy::window::RequestRedraw>,
) {
    let wanted = wanted.clone();
    let done = if baked.is_added() {
        Some(Bake::of(wanted))
    } else if let Some(task) = oven.as_mut() {
        check_ready(task)
    } else {
        if wanted != layout.made_for {
            *oven = Some(AsyncComputeTaskPool::get().spawn(async move { Bake::of(wanted) }));
        }
        None
    };
    if oven.is_some() {
        redraw.write(bevy::window::RequestRedraw);
    }
    if let Some(done) = done {
        *oven = None;
        *layout = done.layout;
        canvas.sheet = done.sheet;
        baked.0 = done.pictures;
    }
}

/// A drawing from its elements, with the shared materials defined.
fn parse(size: Vec2, elements: &str) -> Option<usvg::Tree> {
    let svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="{}">{}{elements}</svg>"#,
        size.x,
        size.y,
        include_str!("../../../../assets/art/materials.svg")
    );
    usvg::Tree::from_str(&svg, &usvg::Options::default(), &usvg::Resolvers::default()).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_backdrop_fills_a_window_of_any_size() {
        for pixels in [[1, 1], [2, 700], [640, 360]] {
            let [backdrop, _] = Bake::of(LayoutRequest {
                pixels,
                ..LayoutRequest::default()
            })
            .pictures
            .unwrap();
            assert_eq!([backdrop.width(), backdrop.height()], pixels);
            assert!(
                backdrop.pixels().iter().all(|pixel| pixel.alpha() > 200),
                "{pixels:?}"
            );
        }
    }
}
