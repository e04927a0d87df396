//! The game without its binary or a window: packs in, and events and pictures out.

mod bad_input;
mod campaign;
mod faults;
mod interface;
mod levels;
mod packs;
mod repeatability;
mod rules;
mod scene;
mod showcase;
