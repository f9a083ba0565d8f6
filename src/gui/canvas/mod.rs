//! The canvas that ECS systems draw on: vector shapes, lettering and baked parts, gathered
//! afresh each frame into a few layers.

pub mod art;
mod bidi;
mod fonts;
pub mod layout;
mod lettering;
mod marks;
mod material;
pub mod palette;
mod phone;
mod place;
mod projector;
pub mod render;
mod repaint;
mod shapes;

use bevy::ecs::prelude::*;
use egui::epaint::{Fonts, TextOptions};
use egui::{FontDefinitions, Shape};

pub use fonts::{Typefaces, is_font};
pub use layout::{Arrangement, FloorPlan, Layout, LayoutRequest};
#[cfg(test)]
pub use lettering::Lettered;
pub use lettering::{Style, fit};
pub use place::{Build, Place};
pub use repaint::lacks_shader;

use self::marks::Mark;
use crate::gui::canvas::art::Sheet;
use crate::gui::prelude::{App, IntoScheduleConfigs, Step, Update, egui};

pub fn plugin(app: &mut App) {
    app.init_resource::<Layout>()
        .init_resource::<LayoutRequest>()
        .init_resource::<Typefaces>()
        .init_resource::<Canvas>()
        .add_systems(Update, wipe.in_set(Step::Wipe));
}

/// From the back to the front. A layer has one texture, so it is one draw call.
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq)]
pub enum Layer {
    Backdrop,
    /// Flat shapes under the parts.
    Under,
    /// Lamps, buttons and the token.
    Parts,
    /// Lettering and instruments.
    Ink,
    CrowdUnder,
    CrowdParts,
}

impl Layer {
    pub const ALL: [Self; 6] = [
        Self::Backdrop,
        Self::Under,
        Self::Parts,
        Self::Ink,
        Self::CrowdUnder,
        Self::CrowdParts,
    ];

    fn is_crowds(self) -> bool {
        matches!(self, Self::CrowdUnder | Self::CrowdParts)
    }
}

#[derive(Resource)]
pub struct Canvas {
    fonts: Fonts,
    /// Pixels in a design unit.
    scale: f32,
    least_letters: f32,
    high_contrast: bool,
    layers: [Vec<Mark>; Layer::ALL.len()],
    /// The layers of the frame before.
    before: [Vec<Mark>; Layer::ALL.len()],
    /// Where shapes and parts go at the moment.
    pen: (Layer, Layer),
    pub sheet: Sheet,
    #[cfg(test)]
    pub lettered: Vec<Lettered>,
}

impl FromWorld for Canvas {
    fn from_world(world: &mut World) -> Self {
        Self {
            fonts: new_fonts(world.resource::<Typefaces>().definitions.clone(), 1.0),
            scale: 1.0,
            least_letters: 0.0,
            high_contrast: false,
            layers: Default::default(),
            before: Default::default(),
            pen: (Layer::Ink, Layer::Parts),
            sheet: Sheet::new(1.0),
            #[cfg(test)]
            lettered: Vec::new(),
        }
    }
}

impl Canvas {
    /// Draws with shapes going to one layer and parts to another.
    pub fn on(&mut self, shapes: Layer, parts: Layer, draw: impl FnOnce(&mut Self)) {
        let before = std::mem::replace(&mut self.pen, (shapes, parts));
        draw(self);
        self.pen = before;
    }

    /// The size of the glyph atlas.
    pub fn glyph_bytes(&self) -> usize {
        self.fonts.texture_atlas().image().as_raw().len()
    }

    pub fn scale(&self) -> f32 {
        self.scale
    }

    /// Lettering is never asked for smaller than this.
    pub fn least_letters(&self) -> f32 {
        self.least_letters
    }

    pub fn add(&mut self, shape: impl Into<Shape>) {
        self.mark(self.pen.0, Mark::Shape(shape.into()));
    }

    /// Whether `layer` differs from the frame before.
    pub fn has_changed(&self, layer: Layer) -> bool {
        self.layers[layer as usize] != self.before[layer as usize]
    }

    fn mark(&mut self, layer: Layer, mark: Mark) {
        self.layers[layer as usize].push(mark);
    }
}

/// One atlas holds every glyph. It doubles in height until it is square, and is emptied when it
/// fills. It is kept small, so that it has done its growing within minutes and not days.
fn text_options(scale: f32, fonts: &FontDefinitions) -> TextOptions {
    // A language that needs a font of its own may show hundreds of different glyphs at once.
    let doublings = u32::from(scale > 1.4) + u32::from(fonts::has_extra(fonts));
    TextOptions {
        max_texture_side: 1024 << doublings,
        subpixel_binning: scale < 0.9,
        ..Default::default()
    }
}

fn new_fonts(definitions: FontDefinitions, scale: f32) -> Fonts {
    Fonts::new(text_options(scale, &definitions), definitions)
}

fn wipe(mut canvas: ResMut<Canvas>, layout: Res<Layout>, typefaces: Res<Typefaces>) {
    let canvas = &mut *canvas;
    if typefaces.is_changed() || canvas.scale != layout.scale {
        canvas.fonts = new_fonts(typefaces.definitions.clone(), layout.scale);
    }
    canvas.scale = layout.scale;
    canvas.least_letters = layout.least_letters;
    canvas.high_contrast = layout.made_for.high_contrast;
    canvas
        .fonts
        .begin_pass(text_options(layout.scale, &typefaces.definitions));
    std::mem::swap(&mut canvas.layers, &mut canvas.before);
    canvas.layers.iter_mut().for_each(Vec::clear);
    #[cfg(test)]
    canvas.lettered.clear();
}
