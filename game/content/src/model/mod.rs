//! What a pack's files mean, once read.

mod behaviour;
mod frame;
mod kind;
mod layout;
mod level;
mod look;
mod manifest;
mod reference;
mod scenario;
mod status;
mod words;

pub use behaviour::{BehaviourSpec, ParamSpec};
pub use frame::Frame;
pub use kind::{Body, Carry, Field, Kind, Rarity};
pub use layout::{Choice, Layout, Placement, Room};
pub use level::{Ground, Level, LevelShape, Recipe, Scatter, Spot};
pub use look::{Animation, Colour, Image, Light, Play, Rims, Sheet, Sprite, Tileset};
pub use manifest::{Campaign, Manifest, Requirement};
pub use reference::{Reference, Value};
pub use scenario::{EventExpectation, Expectation, Outcome, Scenario, ThingExpectation};
pub use status::{Stacking, Status};
pub use words::Worded;
