//! What a pack's files mean, once read. Each field declares its own key: see `keys`.

#[macro_use]
mod words;

mod behaviour;
mod campaign;
mod frame;
mod imported;
mod kind;
mod layout;
mod level;
mod light;
mod manifest;
mod pack_option;
mod patch;
mod rarity;
mod reaction;
mod recipe;
mod reference;
mod room;
mod route;
mod scenario;
mod senses;
mod sheet;
mod sprite;
mod status;
mod terrain;
mod tileset;
mod trigger;
mod variable;

pub use behaviour::{BehaviourSpec, ParamSpec};
pub use campaign::Campaign;
pub use frame::RoomFrame;
pub use imported::{Imported, ImportedTile};
pub use kind::{Body, Carry, Kind, Override};
pub use layout::{Choice, Layout, LayoutKeys, OneOf, OptionKeys, Placement, PlacementKeys};
pub use level::{Level, LevelMap, LevelMapKeys};
pub use light::{Colour, Light};
pub use manifest::{Manifest, Requirement};
pub use pack_option::{OptionType, PackOption};
pub use patch::{Patch, PatchShape};
pub use rarity::{Rarity, RarityKeys};
pub use reaction::{Reaction, StatusReaction, TerrainReaction, ThingReaction};
pub use recipe::{Extra, Recipe, Scatter, Spot};
pub use reference::{Reference, SignalKeys, Value};
pub use room::Room;
pub use route::{Leg, Route};
pub use scenario::{
    EventExpectation, Expectation, Outcome, PromptExpectation, Scenario, TerrainExpectation,
    ThingExpectation,
};
pub use senses::Senses;
pub use sheet::{LazySheet, Sheet, SheetKeys};
pub use sprite::{Animation, FrameKeys, PlayMode, Sprite};
pub use status::{Stacking, Status};
pub use terrain::{Stratum, Terrain};
pub use tileset::{Rims, Tileset};
pub use trigger::*;
pub use variable::{Holder, Shown, Variable};
pub use words::Worded;
