//! The description of a thing to spawn.

use crate::{Arguments, ParamType, Pos, Side, ThingId};

/// What [`World::spawn`](crate::World::spawn) should make.
#[derive(Clone, Debug)]
pub struct Spawn {
    pub(crate) kind: String,
    pub(crate) at: Pos,
    pub(crate) side: Option<Side>,
    pub(crate) owner: Option<ThingId>,
    pub(crate) arguments: Arguments,
}

impl Spawn {
    /// A monster or object on `at`. `kind` is an id or a [`ThingRef`](crate::ThingRef).
    pub fn new(kind: impl AsRef<str>, at: Pos) -> Self {
        Self {
            kind: kind.as_ref().to_owned(),
            at,
            side: None,
            owner: None,
            arguments: Arguments::default(),
        }
    }

    /// Sets a parameter of its behaviours or strategy.
    pub fn param(mut self, name: &str, value: impl ParamType) -> Self {
        self.arguments.push(name, value.to_argument());
        self
    }

    /// Puts it on another side than its YAML does.
    pub fn side(self, side: Side) -> Self {
        Self { side: Some(side), ..self }
    }

    /// Gives it an owner, which is then the source of damage that an object does.
    pub fn owner(self, owner: ThingId) -> Self {
        Self { owner: Some(owner), ..self }
    }
}
