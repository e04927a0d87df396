//! Things as a behaviour sees them.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::abi::{self, WdText, WdThing, coded};
use crate::{Direction, Pos};

/// Names one thing for a whole run, and is never reused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct ThingId(pub u32);

impl ThingId {
    /// The hero.
    pub const HERO: Self = Self(0);

    /// The thing that an ABI code stands for.
    pub fn from_code(code: u32) -> Option<Self> {
        (code != abi::WD_NOBODY).then_some(Self(code))
    }

    /// The ABI code for a thing or for nobody.
    pub fn code(id: Option<Self>) -> u32 {
        id.map_or(abi::WD_NOBODY, |id| id.0)
    }
}

impl fmt::Display for ThingId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

coded! {
    /// What sort of thing it is.
    #[non_exhaustive]
    Class {
        /// A dungeon object or an item.
        Object = 0,
        /// The hero or a living monster.
        Creature = 1,
        /// A dead creature, which keeps its id and kind.
        Corpse = 2,
        /// A monster that nothing can touch, such as the guide.
        Cloud = 3,
    }
}

coded! {
    /// Whom a thing fights for.
    #[non_exhaustive]
    Side {
        /// Nobody: it has no foes.
        Neutral = 0,
        /// The hero and her allies.
        Hero = 1,
        /// Most monsters.
        Dungeon = 2,
        /// A foe to the hero and to the dungeon alike.
        Wild = 3,
    }
}

coded! {
    /// What a monster knows of its foes.
    #[non_exhaustive]
    Awareness {
        /// It knows of none, and does as its strategy likes.
        Wandering = 0,
        /// It does nothing, and is slow to notice.
        Asleep = 1,
        /// It knows of one, or is searching for what it saw or heard.
        Hunting = 2,
    }
}

impl Side {
    /// Whether the two sides are foes.
    pub fn fights(self, other: Self) -> bool {
        self != other && self != Self::Neutral && other != Self::Neutral
    }
}

/// A creature, corpse, object or item, as it was when the call began.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Thing<'call> {
    /// Its id.
    pub id: ThingId,
    /// Its kind, as `pack:id`.
    pub kind: &'call str,
    /// Its name on screen.
    pub name: &'call str,
    /// Where it is, or where its bearer is.
    pub at: Pos,
    /// What sort of thing it is.
    pub class: Class,
    /// Whom it fights for.
    pub side: Side,
    /// The way it last moved or struck.
    pub facing: Direction,
    /// Who spawned it.
    pub owner: Option<ThingId>,
    /// Who carries it.
    pub bearer: Option<ThingId>,
    /// Who last attacked, hurt or transformed it.
    pub provoker: Option<ThingId>,
    /// Its health now.
    pub health: i32,
    /// Its health when whole.
    pub max_health: i32,
    /// The most damage that its own blow does.
    pub strength: i32,
    /// How well it hits and evades.
    pub speed: i32,
    /// How often it acts; 100 is once a turn.
    pub pace: i32,
    /// Whether it passes for something else.
    pub disguised: bool,
    /// Whether it can be carried.
    pub is_item: bool,
    /// Whether it is worn or wielded.
    pub equipped: bool,
    /// Whether it stays off the floor.
    pub flies: bool,
    /// Whether it is an item that a shut lock on this level takes.
    pub is_key: bool,
    /// Whether it cannot be seen.
    pub hidden: bool,
    /// Whether it is an ability, which is used like an item but is none.
    pub is_ability: bool,
    /// Whether a status keeps it from stepping.
    pub pinned: bool,
}

impl<'call> Thing<'call> {
    /// A neutral object on `at`, with no stats. A host, or a test, then sets whatever differs.
    #[inline]
    pub fn new(id: ThingId, kind: &'call str, name: &'call str, at: Pos) -> Self {
        Self {
            id,
            kind,
            name,
            at,
            class: Class::Object,
            side: Side::Neutral,
            facing: Direction::East,
            owner: None,
            bearer: None,
            provoker: None,
            health: 0,
            max_health: 0,
            strength: 0,
            speed: 0,
            pace: 0,
            disguised: false,
            is_item: false,
            equipped: false,
            flies: false,
            is_key: false,
            hidden: false,
            is_ability: false,
            pinned: false,
        }
    }

    /// The table that crosses the boundary. It borrows the texts.
    #[inline(always)]
    pub fn to_abi(&self) -> WdThing {
        let flags = [
            (self.disguised, abi::WD_THING_DISGUISED),
            (self.is_item, abi::WD_THING_ITEM),
            (self.equipped, abi::WD_THING_EQUIPPED),
            (self.flies, abi::WD_THING_FLIES),
            (self.is_key, abi::WD_THING_KEY),
            (self.hidden, abi::WD_THING_HIDDEN),
            (self.is_ability, abi::WD_THING_ABILITY),
            (self.pinned, abi::WD_THING_PINNED),
        ];
        WdThing {
            size: size_of::<WdThing>(),
            kind: WdText::new(self.kind),
            name: WdText::new(self.name),
            at: self.at,
            class: self.class as u32,
            side: self.side as u32,
            facing: self.facing as u32,
            flags: flags.into_iter().fold(0, |all, (is_set, bit)| all | (u32::from(is_set) * bit)),
            owner: ThingId::code(self.owner),
            bearer: ThingId::code(self.bearer),
            provoker: ThingId::code(self.provoker),
            health: self.health,
            max_health: self.max_health,
            strength: self.strength,
            speed: self.speed,
            pace: self.pace,
        }
    }

    /// # Safety
    /// The texts of `raw` are UTF-8, and outlive the result.
    #[inline(always)]
    pub(crate) unsafe fn from_abi(id: ThingId, raw: &WdThing) -> Self {
        // SAFETY: the caller's promise. Nearly every call reads a thing, so it is not checked again.
        let text =
            |raw: WdText| unsafe { str::from_utf8_unchecked(raw.bytes().unwrap_or_default()) };
        Self {
            id,
            kind: text(raw.kind),
            name: text(raw.name),
            at: raw.at,
            class: Class::from_code(raw.class).unwrap_or(Class::Object),
            side: Side::from_code(raw.side).unwrap_or(Side::Neutral),
            facing: Direction::from_code(raw.facing).unwrap_or(Direction::East),
            owner: ThingId::from_code(raw.owner),
            bearer: ThingId::from_code(raw.bearer),
            provoker: ThingId::from_code(raw.provoker),
            health: raw.health,
            max_health: raw.max_health,
            strength: raw.strength,
            speed: raw.speed,
            pace: raw.pace,
            disguised: raw.flags & abi::WD_THING_DISGUISED != 0,
            is_item: raw.flags & abi::WD_THING_ITEM != 0,
            equipped: raw.flags & abi::WD_THING_EQUIPPED != 0,
            flies: raw.flags & abi::WD_THING_FLIES != 0,
            is_key: raw.flags & abi::WD_THING_KEY != 0,
            hidden: raw.flags & abi::WD_THING_HIDDEN != 0,
            is_ability: raw.flags & abi::WD_THING_ABILITY != 0,
            pinned: raw.flags & abi::WD_THING_PINNED != 0,
        }
    }

    /// Whether it is the hero or a living monster.
    pub fn is_creature(&self) -> bool {
        self.class == Class::Creature
    }
}
