//! Events become a timeline, and the timeline becomes a [`Picture`]: sprites and text, in order.
//!
//! Everything is drawn from the game as it is now. The timeline only holds back what has not been
//! shown yet, so dropping it, as each new command does, brings the whole screen up to date.

#![forbid(unsafe_code)]

mod action;
mod animation;
mod camera;
mod crawl;
mod cues;
mod describe;
mod dungeon;
pub mod font;
mod hud;
pub mod input;
mod motion;
mod palette;
mod picture;
mod play;
mod prose;
mod scene;
pub mod screens;
mod timeline;
mod widgets;

pub use action::{Action, Deed};
pub use animation::{cell_at, duration, hit_time};
pub use camera::{Camera, Viewport};
pub use dungeon::{standing, tile_cells};
pub use motion::Motion;
pub use picture::{Layer, Picture, Point, Quad, Rect, Rgba, Shape, SpriteShape, TextShape};
pub use play::Play;
pub use scene::{Aim, Controls, Scene};

/// Milliseconds on any steady clock.
pub type Millis = f64;
