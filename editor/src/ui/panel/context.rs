//! What a panel is given to draw one frame.

use std::sync::Arc;

use waydown_content::edit::Variant;
use waydown_content::{Campaign, FileType, Id, Schema};
use waydown_rules::Start;
use waydown_scene::Millis;

use super::request::Request;
use crate::document::{Document, File, Yaml};
use crate::model::address::Address;
use crate::model::checker::Checked;
use crate::model::locate::Location;
use crate::model::project::Project;
use crate::ui::paint::Textures;

/// The generation of a check, and the chosen hero. What was measured on one holds for no other.
pub type MeasuredWith = (u64, Option<Id>);

/// What a panel reads, and where it leaves its requests.
pub struct PanelContext<'a> {
    pub project: &'a Project,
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
    /// For the open pack, with no use of plain keys.
    pub fn new(
        project: &'a Project,
        textures: &'a mut Textures,
        requests: &'a mut Vec<Request>,
        now: Millis,
    ) -> Self {
        let (document, checked) = (&project.document, &project.checker.latest);
        let (pack, file_type) = (document.pack_id(), FileType::Manifest);
        Self {
            project,
            document,
            checked,
            pack,
            file_type,
            variant: None,
            textures,
            requests,
            has_keys: false,
            now,
        }
    }

    pub fn schema(&self) -> Schema<'a> {
        Schema { catalog: &self.checked.registry.catalog, pack: self.pack }
    }

    /// The campaign and the hero that things are tried with: the open pack's, or else their own pack's.
    pub fn start(&self) -> Start {
        self.project.player.start(self.schema().catalog, &[self.document.pack_id(), self.pack])
    }

    pub fn measured_with(&self) -> MeasuredWith {
        (self.checked.generation, self.project.player.hero.clone())
    }

    /// That of [`start`](Self::start).
    pub fn campaign(&self) -> Option<&'a Campaign> {
        self.schema().catalog.campaign_for(self.start().campaign.as_deref().unwrap_or(Id::BASE))
    }

    /// Asks for the file of a loaded thing to be opened.
    pub fn open(&mut self, file_type: FileType, id: &Id) {
        self.requests.extend(
            Address::of(self.document, self.schema().catalog, file_type, id).map(Request::Open),
        );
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
