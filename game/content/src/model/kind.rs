//! Monsters and objects.

use std::collections::BTreeMap;
use std::sync::Arc;

use waydown_plugin::{Awareness, Direction, Roll, Side};

use crate::Test;
use crate::codec::{
    AnyWord, Behaviour, Compass, Flag, IdOf, Joined, List, Map, Number, Rolled, Text, Thing,
    Triggers, VALUES, Words,
};
use crate::keys::Record;
use crate::limits::{NUMBER, PACE};
use crate::read::{Fields, Reader, Use, Wanted};
use crate::{
    Category, FileType, Id, Light, Rarity, RarityKeys, Reaction, Reference, Senses, ThingReaction,
    Trigger, Value, Vocabulary, When,
};

/// What a monster's or object's file says.
#[derive(Clone, Debug, PartialEq, Record)]
#[record(defaults, overrides = Override, check = Self::check)]
pub struct Kind {
    #[given(reader.id())]
    pub id: Id,
    #[given(reader.document.file_type == FileType::Monster)]
    pub is_monster: bool,
    /// Its name on screen.
    #[key(Text, or = Some(id.name().to_owned()))]
    pub name: String,
    /// Shown when the player points at it.
    #[key(Text, blank)]
    pub description: String,
    /// What answers it, in a sentence. Its card shows this too.
    #[key(Text, blank, only = Monster)]
    pub advice: String,
    /// Without one, the sprite with the same id.
    #[key(IdOf(Category::Sprite), or = Some(reader.own_sprite()))]
    pub sprite: Option<Id>,
    /// Rolled once for each monster.
    #[key(Rolled(1, NUMBER), default = Roll::new(5, 5), only = Monster)]
    pub health: Roll,
    /// Its blow does from half of this to all of it.
    #[key(Rolled(0, NUMBER), default = Roll::new(2, 2), only = Monster)]
    pub strength: Roll,
    /// How well it hits and evades.
    #[key(Rolled(0, NUMBER), default = Roll::new(4, 4), only = Monster)]
    pub speed: Roll,
    /// 200 acts twice a turn, and 50 every other.
    #[key(Rolled(0, PACE), default = Roll::new(100, 100), only = Monster)]
    pub pace: Roll,
    /// How it chooses its move. Without one, it stands still.
    #[key(Behaviour(Category::Strategy), only = Monster)]
    pub strategy: Option<Reference>,
    /// What it does, as plugins define it.
    #[key(List(Behaviour(Category::MonsterBehaviour)), only = Monster)]
    #[key(List(Behaviour(Category::ObjectBehaviour)), only = Object)]
    pub behaviours: Vec<Reference>,
    /// The statuses that it starts with.
    #[key(List(IdOf(Category::Status)), only = Monster)]
    pub statuses: Vec<Id>,
    /// Items that it starts with, and drops when it dies.
    #[key(List(Thing(Wanted::Item)), only = Monster)]
    pub inventory: Vec<Reference>,
    /// Objects with `carry: ability`, which it can use and never drops.
    #[key(List(Thing(Wanted::Ability)), only = Monster)]
    pub abilities: Vec<Reference>,
    /// One of these falls when it dies.
    #[key(List(Thing(Wanted::Anything)), only = Monster)]
    pub drops: Vec<Reference>,
    /// How many times in a hundred one of its drops falls.
    #[key(Number(0, 100), default = 100, only = Monster)]
    pub drop_chance: i32,
    /// The kind of damage that its blows do: any word.
    #[key(AnyWord(Vocabulary::DamageKind), default = "physical".to_owned(), only = Monster)]
    pub damage_kind: String,
    /// Whom it fights for.
    #[key(Words, default = Side::Dungeon, only = Monster)]
    pub side: Side,
    /// A swimmer is at home in deep water too. A flier passes over what lies on the floor. Only walls
    /// stop a cloud, and nothing touches it.
    #[key(Words, default = Body::Walker, only = Monster)]
    pub body: Body,
    /// Makes it an item. One in the pouch takes no slot. An ability takes none, and is never dropped.
    #[key(Words, only = Object)]
    pub carry: Option<Carry>,
    /// Where it is worn: any word. One item is worn in each place.
    #[key(AnyWord(Vocabulary::Slot), only = Object)]
    pub equip: Option<String>,
    /// Turns after each use before it can be used again.
    #[key(Number(0, NUMBER), only = Object)]
    pub cooldown: i32,
    /// It is never drawn.
    #[key(Flag, only = Object)]
    pub invisible: bool,
    /// When it turns up in generated levels.
    #[keys(RarityKeys)]
    pub rarity: Option<Rarity>,
    /// Where a recipe names a region, it turns up by chance only in these.
    #[key(List(AnyWord(Vocabulary::Region)))]
    pub regions: Vec<String>,
    /// Until one has been used, it passes for an object with this tag, which the seed picks.
    #[key(AnyWord(Vocabulary::Look), only = Object)]
    pub unknown_as: Option<String>,
    /// The run's story tells of it, once it is killed or taken.
    #[key(Flag)]
    pub notable: bool,
    /// Kinds of damage and status that pass over it, or over its wearer.
    #[key(List(AnyWord(Vocabulary::Immunity)))]
    pub immune: Vec<String>,
    /// Any words that behaviours can ask about, such as `undead`.
    #[key(List(AnyWord(Vocabulary::Tag)))]
    pub tags: Vec<String>,
    /// Named numbers that it starts with, such as `gold: 20`.
    #[key(VALUES, blank)]
    pub variables: BTreeMap<String, i32>,
    /// What the crawl says that it does when it hurts someone.
    #[key(List(Text))]
    pub verbs: Vec<String>,
    /// Drawing order, which wins over a behaviour's. A higher one is drawn on top.
    #[key(Number(-NUMBER, NUMBER))]
    pub z: Option<i32>,
    /// The way that it faces at the start.
    #[key(Compass, default = Direction::East)]
    pub facing: Direction,
    /// Its own glow.
    #[key(Map)]
    pub light: Option<Light>,
    /// How it finds its foes. Without this it is awake, and knows where they are through any wall.
    #[key(Map, only = Monster)]
    pub senses: Option<Senses>,
    /// How it begins, whatever its senses.
    #[key(Words, only = Monster)]
    pub awareness: Option<Awareness>,
    /// By how many percent it, or its wearer, is less likely to be noticed.
    #[key(Number(-100, 100))]
    pub stealth: i32,
    /// Generated levels put it only on this terrain.
    #[key(IdOf(Category::Terrain))]
    pub habitat: Option<Id>,
    /// Makes it a secret, which passes for this object until the hero touches it or waits beside it.
    #[key(Thing(Wanted::Object), only = Object)]
    pub hint: Option<Reference>,
    /// A secret that passes for this makes its tile look like wall.
    #[key(Flag, only = Object)]
    pub in_wall: bool,
    /// What kinds of damage do to it, besides hurting.
    #[key(List(Joined::<ThingReaction>::KEYS))]
    pub reacts: Vec<Reaction>,
    /// What it does when something happens.
    #[key(Triggers)]
    pub triggers: Vec<Arc<Trigger>>,
    /// Under `with`: triggers besides those of its file.
    #[key(Triggers)]
    pub extra_triggers: Vec<Arc<Trigger>>,
}

impl Kind {
    /// A kind whose file says nothing.
    pub fn new(id: Id, is_monster: bool) -> Self {
        let (name, sprite, rarity) = (id.name().to_owned(), None, None);
        Self::with_defaults(id, is_monster, name, sprite, rarity)
    }

    fn check(&self, reader: &mut Reader, fields: &Fields) {
        if !self.behaviours.is_empty() || !self.triggers.is_empty() {
            let key = if self.behaviours.is_empty() { Self::TRIGGERS } else { Self::BEHAVIOURS };
            let place = fields.place_of(key).clone();
            reader.report.written.kinds.push((place, self.id.clone().into()));
        }
        if self.is_ability() && self.equip.is_some() {
            reader.error(
                fields.place_of(Self::EQUIP),
                "an ability is not worn, so it has no `equip`",
            );
        }
        if self.unknown_as.is_some() && (!self.is_item() || self.is_ability()) {
            let cause =
                "only an item can be unknown, so this needs `carry: slot` or `carry: pouch`";
            reader.error(fields.place_of(Self::UNKNOWN_AS), cause);
        }
        // The generator places a kind just as it is, so its behaviours must lack no parameter.
        if self.rarity.is_some() {
            let (place, thing) = (fields.node.place.clone(), self.id.clone().into());
            reader.report.uses.push(Use { place, thing, wanted: Wanted::Anything });
        }
    }

    pub fn file_type(&self) -> FileType {
        if self.is_monster { FileType::Monster } else { FileType::Object }
    }

    /// Which behaviours it can list.
    pub fn behaviour_category(&self) -> Category {
        Category::behaviours_of(self.is_monster)
    }

    /// Its behaviours and its strategy.
    pub fn conduct(&self) -> impl Iterator<Item = (Category, &Reference)> {
        let behaviours = self.behaviours.iter().map(|it| (self.behaviour_category(), it));
        behaviours.chain(self.strategy.iter().map(|it| (Category::Strategy, it)))
    }

    pub fn all_triggers(&self) -> impl Iterator<Item = &Arc<Trigger>> {
        self.triggers.iter().chain(&self.extra_triggers)
    }

    /// Whether it has a `touched` trigger.
    pub fn answers_touch(&self) -> bool {
        self.all_triggers().any(|it| it.when == When::Touched)
    }

    /// The items that its triggers ask for, where those also send a signal.
    pub fn opening_items(&self) -> impl Iterator<Item = &Id> {
        let openers = self.all_triggers().filter(|it| it.sent_signals().next().is_some());
        openers.flat_map(|it| it.all_conditions()).filter_map(|it| match &it.head {
            Test::Has(item) | Test::Wears(item) => Some(item),
            _ => None,
        })
    }

    /// Whether it has behaviours or triggers.
    pub fn does_anything(&self) -> bool {
        !self.behaviours.is_empty() || self.all_triggers().next().is_some()
    }

    /// The monsters and objects that are written in the parameters of its behaviours and strategy.
    pub fn things_in_params(&self) -> impl Iterator<Item = &Reference> {
        let mut by_name = BTreeMap::new();
        let params = self.conduct().flat_map(|(_, used)| &used.params);
        // A reference's parameter goes to each behaviour that declares it, but is written once.
        let values =
            params.filter(move |&(name, value)| by_name.insert(name, value) != Some(value));
        let values = values.map(|(_, value)| value);
        values.flat_map(|value| if let Value::Things(things) = value { &things[..] } else { &[] })
    }

    /// Whether it keeps every other creature off its tile.
    pub fn takes_up_tile(&self) -> bool {
        self.is_monster && self.body != Body::Cloud
    }

    /// Whether a creature can have it, which goes for an ability too.
    pub fn is_item(&self) -> bool {
        self.carry.is_some() || self.equip.is_some()
    }

    pub fn is_ability(&self) -> bool {
        self.carry == Some(Carry::Ability)
    }

    /// The tags in its file, after the one that says what sort of thing it is.
    pub fn all_tags(&self) -> impl Iterator<Item = &str> {
        let sort = match self {
            _ if self.is_monster => "monster",
            _ if self.is_ability() => "ability",
            _ if self.is_item() => "item",
            _ => "fixture",
        };
        [sort].into_iter().chain(self.tags.iter().map(String::as_str))
    }
}

worded! {
    #[derive(Default)]
    Body {
        #[default]
        Walker: "walker",
        /// Walks, and is at home in what is `swimmable`.
        Swimmer: "swimmer",
        /// Passes over what lies on the floor.
        Flier: "flier",
        /// Only walls stop it, and nothing touches it.
        Cloud: "cloud",
    }
}

impl Body {
    #[inline]
    pub fn flies(self) -> bool {
        matches!(self, Self::Flier | Self::Cloud)
    }
}

worded! {
    Carry {
        Slot: "slot",
        /// Takes no slot, as keys do.
        Pouch: "pouch",
        /// Is used like an item, but takes no slot, cannot be lost, and always counts as equipped.
        Ability: "ability",
    }
}
