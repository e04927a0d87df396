//! What the files mean to an editor, and the edits that span them. It knows nothing of egui.

pub mod address;
pub mod art;
pub mod balancer;
pub mod blanks;
pub mod checker;
pub mod choice;
pub mod drawing;
pub mod export;
mod ids;
pub mod images;
pub mod import;
pub mod jobs;
pub mod links;
pub mod listing;
pub mod lists;
pub mod locate;
mod names;
pub mod project;
pub mod recolour;
pub mod rename;
pub mod requirements;
pub mod resized;
pub mod sample_pack;
pub mod sentences;
pub mod shapes;
pub mod sounds;
pub mod templates;
pub mod thing_files;
pub mod trust;
pub mod uses;
pub mod variant;
pub mod wiring;

pub use names::{capitalised, check_id, shown, slug};
