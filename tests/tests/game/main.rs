//! The game without its binary or a window: packs in, and events and pictures out.

mod bad_input;
mod bots;
mod campaign;
mod choices;
mod faults;
mod interface;
mod levels;
mod mutations;
mod packs;
mod repeatability;
mod rules;
mod runs;
mod scene;
mod shapes;
mod showcase;
mod stored;
