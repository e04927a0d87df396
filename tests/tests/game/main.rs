//! The game without its binary or a window: packs in, and events and pictures out.

mod allies;
mod asking;
mod bad_input;
mod bots;
mod campaign;
mod caution;
mod choices;
mod dangers;
mod effects;
mod faults;
mod interface;
mod keys;
mod levels;
mod mutations;
mod packs;
mod relaxing;
mod repeatability;
mod rules;
mod runs;
mod runtimes;
mod scene;
mod schema;
mod shapes;
mod showcase;
mod sounds;
mod stored;
