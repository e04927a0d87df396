//! Monsters and objects.

use serde::{Deserialize, Serialize};
use waydown_plugin::{Direction, Roll, Side};

use crate::{Category, Id, Light, Reference};

/// Declares the fields of a kind once, for the struct and for `with` to override.
macro_rules! kind_fields {
    ($($(#[$doc:meta])* $variant:ident $field:ident: $ty:ty = $default:expr,)+) => {
        /// What a monster's or object's file says.
        #[derive(Clone, Debug, PartialEq)]
        pub struct Kind {
            pub id: Id,
            pub is_monster: bool,
            /// When it turns up in generated levels.
            pub rarity: Option<Rarity>,
            $($(#[$doc])* pub $field: $ty,)+
        }

        /// One field of a [`Kind`], with its value.
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub enum Field { $($variant($ty),)+ }

        impl Kind {
            /// A kind whose file says nothing.
            pub fn new(id: Id, is_monster: bool) -> Self {
                let blank = Self { id, is_monster, rarity: None, $($field: $default,)+ };
                Self { name: blank.id.name().to_owned(), ..blank }
            }

            pub fn set(&mut self, field: Field) {
                match field { $(Field::$variant(value) => self.$field = value,)+ }
            }
        }
    };
}

kind_fields! {
    Name name: String = String::new(),
    Description description: String = String::new(),
    Sprite sprite: Option<Id> = None,
    /// The drawing order, which wins over a behaviour's.
    Z z: Option<i32> = None,
    Facing facing: Direction = Direction::East,
    Light light: Option<Light> = None,
    /// What the crawl says it does when it hurts someone.
    Verbs verbs: Vec<String> = Vec::new(),
    Behaviours behaviours: Vec<Reference> = Vec::new(),
    /// Kinds of damage, and of status, that pass over it or over whoever has it equipped.
    Immune immune: Vec<String> = Vec::new(),
    Health health: Roll = Roll::new(5, 5),
    Strength strength: Roll = Roll::new(2, 2),
    Speed speed: Roll = Roll::new(4, 4),
    Pace pace: Roll = Roll::new(100, 100),
    DamageKind damage_kind: String = "physical".to_owned(),
    Side side: Side = Side::Dungeon,
    Body body: Body = Body::Walker,
    Strategy strategy: Option<Reference> = None,
    /// Statuses that it starts with.
    Statuses statuses: Vec<Id> = Vec::new(),
    Inventory inventory: Vec<Reference> = Vec::new(),
    /// One of these falls when it dies, `drop_chance` times in a hundred.
    Drops drops: Vec<Reference> = Vec::new(),
    DropChance drop_chance: i32 = 100,
    /// Makes an object an item.
    Carry carry: Option<Carry> = None,
    /// Where an item is worn. A bearer wears one item in each place.
    Equip equip: Option<String> = None,
    Invisible invisible: bool = false,
}

impl Kind {
    /// Which behaviours it can list.
    pub fn behaviour_category(&self) -> Category {
        Category::behaviours_of(self.is_monster)
    }

    /// Its behaviours and its strategy.
    pub fn conduct(&self) -> impl Iterator<Item = (Category, &Reference)> {
        let behaviours = self.behaviours.iter().map(|it| (self.behaviour_category(), it));
        behaviours.chain(self.strategy.iter().map(|it| (Category::Strategy, it)))
    }

    /// Whether it keeps every other creature off its tile.
    pub fn takes_up_tile(&self) -> bool {
        self.is_monster && self.body != Body::Cloud
    }

    pub fn is_item(&self) -> bool {
        self.carry.is_some() || self.equip.is_some()
    }
}

/// The depths at which a monster, object or room turns up, and how often.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rarity {
    pub depths: Roll,
    pub weight: i32,
}

impl Rarity {
    pub fn weight_at(self, depth: u32) -> i32 {
        if (self.depths.low..=self.depths.high).contains(&(depth as i32)) { self.weight } else { 0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Body {
    Walker,
    /// Passes over what lies on the floor.
    Flier,
    /// Only walls stop it, and nothing touches it.
    Cloud,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Carry {
    Slot,
    /// Takes no slot, as keys do.
    Pouch,
}
