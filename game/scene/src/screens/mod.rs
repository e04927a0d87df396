//! The screens that need only a game, and so work in any program.

mod abilities;
pub mod aim;
pub mod bag;
mod cursor;
pub mod dialog_menu;
pub mod dungeon;
pub mod ending;
pub mod help;
pub mod inspect;
pub mod journal;
pub mod log;
pub mod map;
pub mod prompt;
pub mod question;
pub mod swap;
