//! What panels and dialogs ask of the workspace.

use std::path::PathBuf;
use std::sync::Arc;

use waydown_content::{Command, FileType, Id};
use waydown_lab::Death;
use waydown_runtime::Registry;
use waydown_scene::LiveRun;

use super::edit_command::EditCommand;
use crate::document::{File, Yaml};
use crate::model::address::Address;
use crate::model::art::Drawn;
use crate::model::import::Import;
use crate::model::locate::Location;
use crate::model::project::Player;
use crate::model::templates::Template;
use crate::model::uses::Topic;

pub enum Request {
    Set {
        path: String,
        value: Yaml,
    },
    Open(Address),
    /// Opens a sprite or a tileset for the thing in the file `wearer`, which gets any copy that is made.
    OpenArt {
        address: Address,
        wearer: String,
    },
    /// Makes a sprite to draw, for the thing in this file.
    NewSprite(String),
    Draw(Drawn),
    Jump(Location),
    /// Opens the search for any thing or command.
    Find,
    /// Lists what uses something, or else closes the list.
    ShowUses(Option<Topic>),
    /// Opens Auto-tune for the monster in this file.
    Tune(String),
    SetPlayer(Player),
    ChooseCover,
    SetCover(PathBuf),
    RemoveCover,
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
    /// Reads a file to import, under this id or else one from its name.
    ReadImport(PathBuf, Option<String>),
    /// Shows the choices for an import that has been read from this file.
    OfferImport {
        import: Box<Import>,
        file: PathBuf,
        id: String,
    },
    Dropped(PathBuf),
    /// Asks for a sound, and gives it this name in the pack.
    ChooseSound(String),
    AddSound {
        name: String,
        source: PathBuf,
    },
    RemoveSound(String),
    Edit(EditCommand),
    Undo,
    Redo,
    Save,
    Export,
    ExportTo(PathBuf),
    /// With what that would break since the last export.
    AskToExport(PathBuf, Vec<String>),
    ExportAnyway(PathBuf),
    Play,
    /// Shows how a bot died, with the packs as they were when it did.
    Replay(Arc<Registry>, Arc<Death>),
    /// Shows a playtest that is ready. With commands, it is a replay of those.
    BeginPlaytest {
        run: Box<LiveRun>,
        generation: u64,
        commands: Vec<Command>,
    },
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
    FromTemplate(&'static Template),
    Copy(Address),
    Variant(Address),
    Rename(String),
    RenamePack,
    /// The signal called `old` in the file at `path`.
    RenameSignal {
        path: String,
        old: String,
    },
    Recolour(Recoloured),
}

pub struct Recoloured {
    /// A sprite or a tileset.
    pub file_type: FileType,
    pub source: Id,
    /// Whether it begins with the colours that it has.
    pub is_copy: bool,
    /// The file of the thing that gets it.
    pub wearer: Option<String>,
}
