//! The screens that need more than a game: the player's runs, packs or settings.

pub mod afterwards;
pub mod bestiary;
mod buttons;
mod campaigns;
pub mod crash;
mod ending;
mod fate;
mod keys;
pub mod leaving;
mod logo;
mod new_game;
mod packs;
mod pause;
pub mod playing;
pub mod reloading;
pub mod replay;
mod runs;
pub mod settings;
mod switching;
pub mod title;
pub mod trust;
