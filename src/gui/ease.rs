//! The two curves that every animation is made of.

/// How far `value` is from `start` to `end`, held between 0 and 1.
pub fn span(value: f32, start: f32, end: f32) -> f32 {
    ((value - start) / (end - start)).clamp(0.0, 1.0)
}

/// A gentle start and a gentle stop.
pub fn ease(progress: f32) -> f32 {
    let t = progress.clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}
