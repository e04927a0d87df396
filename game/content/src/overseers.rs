//! The unseen object that bears a room's or a level's triggers in play.
//!
//! Its id is that of the file, such as `base:rooms/vault`, which no monster or object can have.

use std::sync::Arc;

use crate::limits::NUMBER;
use crate::read::Reader;
use crate::{Catalog, FileType, Id, Kind};

impl Reader<'_> {
    /// That of the room or level that is being read, if it has triggers.
    pub(crate) fn overseer(&self) -> Option<Id> {
        let (id, file_type) = (self.id(), self.document.file_type);
        let has_triggers = matches!(file_type, FileType::Room | FileType::Level)
            && self.document.root.get(Kind::TRIGGERS).is_some_and(|it| !it.items().is_empty());
        has_triggers.then(|| Id::new(id.pack(), &format!("{}/{}", file_type.folder(), id.name())))
    }
}

impl Id {
    pub fn is_overseer(&self) -> bool {
        self.name().contains('/')
    }
}

impl Catalog {
    pub(crate) fn overseer(&self, id: &Id) -> Option<Arc<Kind>> {
        let (folder, name) = id.name().split_once('/')?;
        let file_type = FileType::in_folders().find(|it| it.folder() == folder)?;
        let own = self.names.get(file_type.category()?, &Id::new(id.pack(), name))?;
        let (name, triggers) = match file_type {
            FileType::Room => self.rooms.get(own).map(|it| (&it.name, &it.triggers))?,
            _ => self.levels.get(own).map(|it| (&it.name, &it.triggers))?,
        };
        Some(Arc::new(Kind {
            name: name.clone(),
            triggers: triggers.clone(),
            invisible: true,
            // So that a bolt at its tile meets anything else there.
            z: Some(-NUMBER),
            ..Kind::new(id.clone(), false)
        }))
    }
}
