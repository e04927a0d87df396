//! What screens are drawn with.

mod dialog;
mod list;
mod notices;
mod page;
mod pen;
mod prose;
mod selection;
mod style;

pub use dialog::Dialog;
pub use list::{List, Row};
pub use page::{PAGE, WIDE_PAGE};
pub use pen::Pen;
pub use prose::Prose;
pub use selection::Selection;
pub use style::{Align, Style, Translated, Words};
