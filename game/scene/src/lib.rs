//! Everything between a game and a window: input, screens and the [`Picture`] of each frame.
//!
//! A program sends what its devices do to an [`Interface`](interface::Interface), and paints the
//! picture that it gives back.
//!
//! Everything is drawn from the game as it is now. The timeline only holds back what has not been
//! shown yet, so dropping it, as each new command does, brings the whole screen up to date.

#![forbid(unsafe_code)]

mod animation;
mod awareness;
mod camera;
mod cover;
mod crawl;
mod describe;
mod dungeon;
mod exchange;
pub mod font;
mod geometry;
mod hud;
pub mod input;
mod intent;
pub mod interface;
mod moment;
mod motion;
pub mod palette;
mod picture;
mod player_move;
mod readings;
mod run;
mod scene;
pub mod screens;
mod soundtrack;
pub mod story;
mod timeline;
pub mod widgets;

pub use animation::{cell_at, duration, hit_time};
pub use camera::{Camera, Viewport};
pub use cover::drawn_cover;
pub use describe::Description;
pub use dungeon::{EDGES, Edge, INSIDE, TerrainLook, standing, tile_cells};
pub use geometry::{Point, Rect};
pub use hud::Panels;
pub use input::Input;
pub use motion::{Millis, Motion};
pub use picture::{Layer, Picture, Quad, Rgba, Shape, SpriteShape, TextShape};
pub use player_move::PlayerMove;
pub use run::LiveRun;
pub use scene::Scene;
pub use waydown_language::Language;
