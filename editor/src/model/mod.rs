//! What the files mean to an editor, and the edits that span them. It knows nothing of egui.

pub mod address;
pub mod balancer;
pub mod checker;
pub mod choice;
pub mod drawing;
pub mod full_ids;
pub mod images;
pub mod import;
pub mod links;
pub mod locate;
pub mod manage;
mod names;
pub mod project;
pub mod recolour;
pub mod rename;
pub mod requirements;
pub mod resized;
pub mod sample;
pub mod sentences;
pub mod shapes;
pub mod sounds;
pub mod templates;
pub mod trust;
pub mod variant;
pub mod wiring;

pub use names::{capitalised, check_id, slug};
