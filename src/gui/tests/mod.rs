//! The real app, with no window and no renderer, on a clock that the test turns by hand.

mod access;
mod agreement;
mod devices;
mod fair;
mod faulty_input;
mod game;
mod hands;
mod hardware;
mod idle;
mod imports;
mod keys;
mod kiosk;
mod kiosk_screens;
mod kiosk_staff;
mod kiosk_totals;
mod lab;
mod languages;
mod learning;
mod lettering;
mod modes;
mod monkey;
mod pacing;
mod rig;
mod saving;
mod season;
mod tour;
