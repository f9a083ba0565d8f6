//! The real app, with no window and no renderer, on a clock that the test turns by hand.

mod access;
mod demo;
mod devices;
mod faulty_input;
mod game;
mod hands;
mod kiosk;
mod lettering;
mod monkey;
mod rig;
mod saving;
