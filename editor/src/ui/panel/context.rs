//! What a panel is given to draw one frame.

use std::sync::Arc;

use waydown_content::{FileType, Schema};
use waydown_scene::Millis;

use super::request::Request;
use crate::document::{Document, File, Yaml};
use crate::model::checker::Checked;
use crate::model::locate::Location;
use crate::model::project::first_campaign;
use crate::model::variant::Variant;
use crate::ui::paint::Textures;

/// What a panel reads, and where it leaves its requests.
pub struct PanelContext<'a> {
    pub document: &'a Document,
    pub checked: &'a Checked,
    /// The pack whose file is being shown.
    pub pack: &'a str,
    /// That file's type.
    pub file_type: FileType,
    /// What that file inherits, if it extends another.
    pub variant: Option<&'a Variant>,
    pub textures: &'a mut Textures,
    pub requests: &'a mut Vec<Request>,
    /// Whether plain keys act as shortcuts, which they do unless a dialog or a text field has them.
    pub has_keys: bool,
    pub now: Millis,
}

impl<'a> PanelContext<'a> {
    pub fn schema(&self) -> Schema<'a> {
        Schema { catalog: &self.checked.registry.catalog, pack: self.pack }
    }

    /// The campaign whose hero a monster is measured against: the open pack's, or else its own.
    pub fn campaign(&self) -> Option<&'a str> {
        first_campaign(self.schema().catalog, &[self.document.pack_id(), self.pack])
    }

    /// Whether `checked` has caught up with the last edit.
    pub fn is_checked(&self) -> bool {
        self.checked.revision == self.document.revision()
    }

    pub fn is_editable(&self) -> bool {
        self.pack == self.document.pack_id() && !self.document.is_read_only()
    }
}

/// The file that a view shows.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub file_type: FileType,
    pub id: &'a str,
    pub path: &'a str,
    pub file: &'a Arc<File>,
    pub value: &'a Yaml,
    /// A problem to bring into view, on this frame only.
    pub jump: Option<&'a Location>,
}
