//! Tests of the language files, of drop-ins, and of the wording of numbers and hints.

mod drop_ins;
mod files;
mod wording;
