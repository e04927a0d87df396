//! What panels and dialogs ask of the workspace.

use std::path::PathBuf;
use std::sync::Arc;

use waydown_content::{FileType, Id};

use super::map_command::MapCommand;
use crate::document::{File, Yaml};
use crate::model::address::Address;
use crate::model::locate::Location;

pub enum Request {
    Set {
        path: String,
        value: Yaml,
    },
    Open(Address),
    Jump(Location),
    CloseTab(Address),
    CloseActiveTab,
    /// Asks for a name, starting from this text.
    AskName(Purpose, String),
    /// Asks for a new name for a signal of the open file.
    RenameSignal(String),
    /// Opens this pack's patch to another's file, and makes it if need be.
    Patch(Address),
    AskToRequire(Box<Requiring>),
    /// Asks whether to delete the file at this path.
    AskToDelete(String),
    /// Asks for a PNG, and makes a sprite or a tileset of it.
    ChooseImage(FileType),
    /// Asks for an Aseprite or Tiled file.
    ChooseImport,
    Dropped(PathBuf),
    /// Asks for a sound, and gives it this name in the pack.
    ChooseSound(String),
    AddSound {
        name: String,
        source: PathBuf,
    },
    RemoveSound(String),
    Map(MapCommand),
    Undo,
    Redo,
    Save,
    Export,
    Play,
    StopPlaying,
    RunGame,
    AskAboutNativeCode,
    /// Closes the pack, after asking about any unsaved edits.
    Close {
        quits: bool,
    },
    CloseWithoutAsking {
        quits: bool,
    },
    Status(String),
}

/// An edit that would make the pack require others, and the same edit without their things.
pub struct Requiring {
    pub path: String,
    pub packs: Vec<String>,
    pub with: Yaml,
    pub without: Yaml,
}

/// What a name is asked for.
pub enum Purpose {
    /// A sprite or a tileset comes with its PNG.
    Create(FileType, Option<Arc<File>>),
    Copy(Address),
    Variant(Address),
    Rename(String),
    RenamePack,
    /// The signal called `old` in the file at `path`.
    RenameSignal {
        path: String,
        old: String,
    },
    /// `wearer` is the file of a monster or object that gets the new sprite.
    Recolour {
        source: Id,
        wearer: Option<String>,
    },
}
