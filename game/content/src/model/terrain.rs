//! What covers a floor tile or fills the air over it.

use std::sync::LazyLock;

use waydown_plugin::{ParamKind, Roll};

use crate::codec::{
    AnyWord, Flag, Hex, IdOf, Joined, List, Map, Number, Rolled, Text, Thing, Words,
};
use crate::keys::{Keyed, Record};
use crate::limits::{LOUDNESS, NUMBER, PACE, TERRAIN_REACH};
use crate::read::{Fields, Reader, Wanted};
use crate::{
    Body, Category, Colour, Id, Light, Override, ParamSpec, Reaction, Reference, Shape,
    TerrainReaction, Value, Vocabulary,
};

#[derive(Clone, Debug, Record)]
#[record(defaults, check = Self::check)]
pub struct Terrain {
    #[given(reader.id())]
    pub id: Id,
    /// Its name on screen.
    #[key(Text, or = Some(id.name().to_owned()))]
    pub name: String,
    /// Shown when the player points at it.
    #[key(Text, blank)]
    pub description: String,
    /// A tile may have one ground and one air.
    #[key(Words, default = Stratum::Ground)]
    pub layer: Stratum,
    /// Without one, the sprite with the same id.
    #[key(IdOf(Category::Sprite), or = Some(reader.own_sprite()))]
    pub sprite: Option<Id>,
    /// Its colour on the map, and wherever it has no sprite.
    #[key(Hex, default = Colour::hex(0x8a7e93))]
    pub colour: Colour,
    /// Other terrains toward which it is drawn with no edge.
    #[key(List(IdOf(Category::Terrain)))]
    pub joins: Vec<Id>,
    /// Its own glow.
    #[key(Map)]
    pub light: Option<Light>,
    /// It stops sight, and monsters see whoever is in it only from the next tile.
    #[key(Flag)]
    pub opaque: bool,
    /// The bodies that cannot enter it. Nothing but a wall stops a `cloud`.
    #[key(List(Words))]
    pub blocks: Vec<Body>,
    /// Nobody steps in. A monster or an item that gets there is gone; the hero is hurt, and scrambles out.
    #[key(Flag)]
    pub swallows: bool,
    /// Damage for coming in, and for each turn in it.
    #[key(Rolled(0, NUMBER))]
    pub damage: Roll,
    /// The kind of that damage, which whatever shares its tile reacts to. It spares whoever is immune.
    #[key(AnyWord(Vocabulary::DamageKind), or = Some(id.name().to_owned()))]
    pub kind: String,
    /// What whoever is in it gets.
    #[key(IdOf(Category::Status))]
    pub status: Option<Id>,
    /// Statuses that end in it.
    #[key(List(IdOf(Category::Status)))]
    pub cures: Vec<Id>,
    /// Hundredths of an action that a step into it costs besides.
    #[key(Number(0, PACE))]
    pub slows: i32,
    /// Whatever is pushed slides on over it.
    #[key(Flag)]
    pub slippery: bool,
    /// Steps from which monsters hear a foe tread on it.
    #[key(Number(0, LOUDNESS))]
    pub noise: i32,
    /// By how many percent whoever is in it is less likely to be noticed.
    #[key(Number(-100, 100))]
    pub stealth: i32,
    /// It reaches fliers too.
    #[key(Flag)]
    pub airborne: bool,
    /// It neither harms nor slows a swimmer.
    #[key(Flag)]
    pub swimmable: bool,
    /// Its first victim uses it up.
    #[key(Flag)]
    pub once: bool,
    /// It lies over the ground that was there, which comes back when it goes.
    #[key(Flag)]
    pub covers: bool,
    /// Nothing that is spilt or left on its tile takes its place.
    #[key(Flag)]
    pub fixed: bool,
    /// Turns until it fades. Without this, it stays.
    #[key(Rolled(1, NUMBER))]
    pub lasts: Option<Roll>,
    /// Tiles that it spreads while it lasts, one in each turn. A shut door stops it.
    #[key(Number(0, TERRAIN_REACH))]
    pub spreads: i32,
    /// On each turn that it lasts, the tiles beside it react to its kind too.
    #[key(Flag)]
    pub radiates: bool,
    /// A terrain or a thing that is put on its tile when it fades.
    #[key(Thing(Wanted::Anything))]
    pub leaves: Option<Reference>,
    /// What kinds of damage do to it.
    #[key(List(Joined::<TerrainReaction>::KEYS))]
    pub reacts: Vec<Reaction>,
}

worded! {
    /// Which of a tile's two terrains it is.
    #[derive(PartialOrd, Ord, Hash)]
    Stratum {
        Ground: "ground",
        Air: "air",
    }
}

impl Stratum {
    pub const BOTH: [Self; 2] = [Self::Ground, Self::Air];
}

impl Terrain {
    /// One whose file says nothing.
    pub fn new(id: Id) -> Self {
        let name = id.name().to_owned();
        Self::with_defaults(id, name.clone(), None, name)
    }

    fn check(&self, reader: &mut Reader, fields: &Fields) {
        let while_it_lasts = [
            (Self::SPREADS, self.spreads > 0),
            (Self::RADIATES, self.radiates),
            (Self::LEAVES, self.leaves.is_some()),
        ];
        for (key, _) in while_it_lasts.iter().filter(|it| it.1 && !fields.has(Self::LASTS)) {
            let cause = format!("`{key}` needs `lasts`, as a terrain that stays is still");
            reader.error(fields.place_of(key), cause);
        }
        if self.covers && self.layer == Stratum::Air {
            reader.error(fields.place_of(Self::COVERS), "only a ground can cover another");
        }
        if self.blocks.contains(&Body::Cloud) {
            reader.error(fields.place_of(Self::BLOCKS), "only walls stop a cloud");
        }
    }

    /// Whether it does anything, turn by turn, to whoever is in it.
    #[inline]
    pub fn is_harmful(&self) -> bool {
        self.swallows || self.damage.high > 0 || self.status.is_some()
    }

    /// Whether anyone would go round it.
    #[inline]
    pub fn is_hazard(&self) -> bool {
        self.is_harmful() || !self.blocks.is_empty()
    }

    /// Whether a body is beyond its harm and its slowing.
    #[inline]
    pub fn spares(&self, body: Body) -> bool {
        match body {
            Body::Walker => false,
            Body::Swimmer => self.swimmable,
            Body::Flier => !self.airborne,
            Body::Cloud => true,
        }
    }

    /// Whether a body is in it, and not above it.
    #[inline]
    pub fn reaches(&self, body: Body) -> bool {
        body == Body::Swimmer || !self.spares(body)
    }

    /// Whether it is drawn with no edge toward a tile of this terrain.
    pub fn is_joined_to(&self, other: &Id) -> bool {
        self.id == *other || self.joins.contains(other)
    }

    /// What a kind of damage does to it.
    #[inline]
    pub fn reaction(&self, kind: &str) -> Option<&Reaction> {
        Reaction::among(&self.reacts, kind)
    }

    /// The keys that a reference to a terrain can set.
    pub fn params() -> &'static [ParamSpec] {
        static PARAMS: LazyLock<Vec<ParamSpec>> = LazyLock::new(|| {
            type T = Terrain;
            let names = [T::DAMAGE, T::KIND, T::STATUS, T::LASTS, T::ONCE, T::AIRBORNE, T::OPAQUE];
            let keys = Terrain::keys().iter().filter(|it| names.contains(&it.name.as_str()));
            keys.map(|key| {
                let (kind, min, max) = match key.shape {
                    Shape::Roll(min, max) => (ParamKind::Roll, min, max),
                    Shape::Flag => (ParamKind::Flag, 0, 0),
                    Shape::Id(_) => (ParamKind::Status, 0, 0),
                    _ => (ParamKind::Text, 0, 0),
                };
                ParamSpec {
                    name: key.name.clone(),
                    help: key.help.clone(),
                    kind,
                    required: false,
                    min,
                    max,
                    choices: Vec::new(),
                    default_yaml: String::new(),
                    default: None,
                }
            })
            .collect()
        });
        &PARAMS
    }

    /// As a reference's parameters and `with` make it.
    pub(crate) fn changed_by(&self, reference: &Reference) -> Self {
        let mut changed = self.clone();
        for param in Self::params() {
            match (param.name.as_str(), param.value_in(reference).cloned()) {
                (Self::DAMAGE, Some(Value::Roll(it))) => changed.damage = it,
                (Self::KIND, Some(Value::Text(it))) => changed.kind = it,
                (Self::STATUS, Some(Value::Id(it))) => changed.status = Some(it),
                (Self::LASTS, Some(Value::Roll(it))) => changed.lasts = Some(it),
                (Self::ONCE, Some(Value::Flag(it))) => changed.once = it,
                (Self::AIRBORNE, Some(Value::Flag(it))) => changed.airborne = it,
                (Self::OPAQUE, Some(Value::Flag(it))) => changed.opaque = it,
                _ => {}
            }
        }
        for field in &reference.with {
            changed.set(field.clone());
        }
        changed
    }

    /// Returns whether a terrain has that field.
    pub(crate) fn set(&mut self, field: Override) -> bool {
        match field {
            Override::Name(it) => self.name = it,
            Override::Description(it) => self.description = it,
            Override::Sprite(it) => self.sprite = it,
            Override::Light(it) => self.light = it,
            _ => return false,
        }
        true
    }
}
