//! What screens are drawn with.

mod dialog;
mod list;
mod notices;
mod page;
mod pen;
mod prose;
mod selection;

pub use dialog::Dialog;
pub use list::{List, Row};
pub use page::{PAGE, WIDE_PAGE};
pub use pen::{Align, Pen, Style};
pub use prose::Prose;
pub use selection::Selection;
