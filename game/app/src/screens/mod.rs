//! The screens that need more than a game: the player's runs, packs or settings.

pub mod afterwards;
pub mod bestiary;
mod buttons;
mod campaigns;
pub mod crash;
pub mod dropping;
mod ending;
mod fate;
mod keys;
pub mod leaving;
mod logo;
mod new_game;
mod pack_details;
mod packs;
mod pause;
pub mod playing;
mod problem_report;
pub mod reloading;
pub mod replay;
mod runs;
mod sets;
pub mod settings;
pub mod switching;
pub mod title;
pub mod trust;
