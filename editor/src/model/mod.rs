//! What the files mean to an editor, and the edits that span them. It knows nothing of egui.

pub mod balancer;
pub mod checker;
pub mod choice;
pub mod drawing;
pub mod import;
pub mod locate;
pub mod manage;
pub mod recolour;
pub mod schema;
pub mod shapes;
mod sort;
pub mod trust;
pub mod words;

pub use sort::{Sort, capitalised, slug};
