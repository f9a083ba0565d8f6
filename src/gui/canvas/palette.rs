//! Every colour by name. Facts, such as lamps and measurements, are amber; possibilities are cyan.

use bevy_egui::egui::Color32;

const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

pub const CREAM: Color32 = rgb(0xf6ecd2);
pub const MIST: Color32 = rgb(0xaebfd6);
pub const INK: Color32 = rgb(0x1c1208);

pub const AMBER: Color32 = rgb(0xffc45e);
pub const AMBER_DIM: Color32 = rgb(0xc2862f);
pub const AMBER_FAINT: Color32 = rgb(0x6b5230);
pub const ORANGE: Color32 = rgb(0xf58a2e);
pub const EMBER: Color32 = rgb(0xff7f66);

pub const CYAN: Color32 = rgb(0x72ebe6);
pub const CYAN_DIM: Color32 = rgb(0x35979b);
/// The second colour of possibilities, where two must be told apart, and that of their sum.
pub const LILAC: Color32 = rgb(0xc3b2ff);
pub const FROST: Color32 = rgb(0xe2fffc);
pub const WIRE: Color32 = rgb(0x3d6b75);
pub const RULING: Color32 = rgb(0x1b3740);
pub const GLASS: Color32 = rgb(0x0b1f27);

pub const BRASS: Color32 = rgb(0xd9b25f);
pub const BRASS_LIGHT: Color32 = rgb(0xf7e6a8);
pub const BRASS_DARK: Color32 = rgb(0x7d5c22);
pub const SILVER: Color32 = rgb(0xd3dbe6);
pub const UNLIT: Color32 = rgb(0xa3957a);
pub const BAKELITE: Color32 = rgb(0x15100d);
pub const ENAMEL: Color32 = rgb(0x2a5597);
pub const ENAMEL_DARK: Color32 = rgb(0x142c55);
pub const NIGHT: Color32 = rgb(0x081124);

/// A lamp behind an orange button. Added light would hardly show on so bright a ground.
pub fn backlight(strength: f32) -> Color32 {
    rgb(0xffffa0).gamma_multiply(strength)
}

/// `color` as light on a dark ground: it adds to what is beneath and hides nothing.
pub fn light(color: Color32, strength: f32) -> Color32 {
    color.gamma_multiply(strength.clamp(0.0, 1.0)).additive()
}

/// `color` in shade, as opaque as before.
pub fn shade(color: Color32, brightness: f32) -> Color32 {
    let [r, g, b, a] = color.to_array();
    let dim = |channel: u8| (f32::from(channel) * brightness) as u8;
    Color32::from_rgba_premultiplied(dim(r), dim(g), dim(b), a)
}

/// The high-contrast form of a line or letter: light ones get lighter, dark ones stay.
pub fn heighten(color: Color32) -> Color32 {
    let [r, g, b, alpha] = color.to_array();
    if r.max(g).max(b) < 60 {
        return color;
    }
    color.lerp_to_gamma(Color32::from_white_alpha(alpha), 0.4)
}

#[cfg(test)]
mod tests {
    use super::*;
    use bevy_egui::egui::Rgba;

    fn luminance(color: Color32) -> f32 {
        let linear = Rgba::from(color);
        0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b() + 0.05
    }

    #[test]
    fn text_meets_the_contrast_of_wcag() {
        let on_dark = [CREAM, MIST, AMBER, ORANGE, EMBER, CYAN, BRASS]
            .into_iter()
            .flat_map(|text| [GLASS, NIGHT, ENAMEL_DARK, BAKELITE].map(|ground| (text, ground)));
        let others = [
            (UNLIT, BAKELITE),
            (CREAM, ENAMEL),
            (AMBER, INK),
            (ORANGE, INK),
            (CYAN, INK),
        ];
        for (light, dark) in on_dark.chain(others) {
            assert!(
                luminance(light) / luminance(dark) >= 4.5,
                "{light:?} and {dark:?}"
            );
        }
    }
}
