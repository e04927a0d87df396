//! The namespaces of ids.

/// A namespace of ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Category {
    /// Monsters and objects.
    Thing,
    Status,
    Terrain,
    Room,
    Level,
    Sprite,
    Tileset,
    Scenario,
    Generator,
    Strategy,
    MonsterBehaviour,
    ObjectBehaviour,
    /// One trigger of a thing, which nothing refers to.
    Trigger,
}

impl Category {
    /// The behaviours that a monster, or else an object, can list.
    pub fn behaviours_of(is_monster: bool) -> Self {
        if is_monster { Self::MonsterBehaviour } else { Self::ObjectBehaviour }
    }

    pub fn noun(self) -> &'static str {
        match self {
            Self::Thing => "monster or object",
            Self::Status => "status",
            Self::Terrain => "terrain",
            Self::Room => "room",
            Self::Level => "level",
            Self::Sprite => "sprite",
            Self::Tileset => "tileset",
            Self::Scenario => "scenario",
            Self::Generator => "generator",
            Self::Strategy => "strategy",
            Self::MonsterBehaviour => "monster behaviour",
            Self::ObjectBehaviour => "object behaviour",
            Self::Trigger => "trigger",
        }
    }
}
