//! One call of a trigger: whom and where its words mean, and what it has done so far.

use std::collections::{BTreeMap, BTreeSet};

use waydown_content::limits::{SIGHT, TRIGGER_EFFECTS};
use waydown_content::{Details, Holder, Id, Movers, Trigger, When, Who, with_values};
use waydown_plugin::{Area, Class, Pos, Side, Thing, ThingId, Tile};

use super::Setting;
use super::occasion::Occasion;
use super::zone::Zone;
use crate::{Dungeon, Effect};

/// Random tiles that are tried before each is looked at.
const TILES_TRIED: usize = 24;

/// What becomes of something that is about to happen.
#[derive(Clone, Copy, Default)]
pub struct Change {
    pub is_cancelled: bool,
    pub is_reflected: bool,
    pub amount: i32,
}

/// Effects apply only after the call, so later instructions read these for what earlier ones did.
#[derive(Default)]
pub struct Pending {
    pub variables: BTreeMap<(Option<ThingId>, String), i32>,
    pub signals: BTreeMap<String, bool>,
    /// Each new item, with its bearer and its kind.
    pub given: Vec<(ThingId, ThingId, Id)>,
    pub taken: BTreeSet<ThingId>,
    pub filled: BTreeSet<Pos>,
    pub new: Vec<ThingId>,
}

pub struct Firing<'a, 'world> {
    pub trigger: &'a Trigger,
    pub setting: &'a Setting,
    pub dungeon: &'a mut dyn Dungeon<'world>,
    pub me: Thing<'world>,
    pub occasion: Occasion,
    pub change: Change,
    pub pending: Pending,
    /// The number of the last question with options that it has put.
    pub asked: Option<usize>,
    effects: usize,
}

impl<'a, 'world> Firing<'a, 'world> {
    pub fn new(
        trigger: &'a Trigger,
        setting: &'a Setting,
        dungeon: &'a mut dyn Dungeon<'world>,
        me: ThingId,
    ) -> Option<Self> {
        let (me, (occasion, change, pending)) = (dungeon.thing(me)?, Default::default());
        Some(Self {
            trigger,
            setting,
            dungeon,
            me,
            occasion,
            change,
            pending,
            asked: None,
            effects: 0,
        })
    }

    pub fn begin(&mut self, occasion: Occasion) {
        self.change = Change { amount: occasion.amount, ..Change::default() };
        self.occasion = occasion;
    }

    pub fn queue(&mut self, effect: Effect) -> Option<ThingId> {
        self.effects += 1;
        self.dungeon.queue(Ok(effect))
    }

    /// Whether the rules have stopped taking its effects.
    pub fn is_exhausted(&self) -> bool {
        self.effects > TRIGGER_EFFECTS
    }

    pub fn place(&self, at: Pos) -> Pos {
        self.setting.frame.map_or(at, |it| it.place(at))
    }

    pub fn area(&self, area: Area) -> Area {
        self.setting.frame.map_or(area, |it| it.area(area))
    }

    /// All of the room or the level, if the trigger is one's.
    pub fn whole_place(&mut self) -> Option<Zone> {
        let map = Area::new(Pos::default(), self.dungeon.map_size());
        self.setting
            .is_overseer()
            .then(|| Zone::Area(self.setting.frame.map_or(map, |it| it.inside())))
    }

    /// The tiles that its `when` is about.
    pub fn watched(&mut self) -> Zone {
        let usual = match self.trigger.when {
            When::Entered | When::Exited => i32::from(!self.setting.is_plain_object()),
            _ => SIGHT,
        };
        match (self.trigger.area, self.trigger.range) {
            (Some(area), _) => Zone::Area(self.area(area)),
            (_, Some(range)) => Zone::Near(self.me.at, range),
            _ => self.whole_place().unwrap_or(Zone::Near(self.me.at, usual)),
        }
    }

    /// How far it must hear to miss nothing in what it watches, if that is known.
    pub fn hearing(&mut self) -> Option<u16> {
        let watches =
            matches!(self.trigger.when, When::Entered | When::Exited | When::Heard | When::Cleared);
        let stays = self.me.class == Class::Object && !self.me.is_item && !self.me.is_ability;
        (watches && (stays || self.trigger.area.is_none()))
            .then(|| self.watched().reach_from(self.me.at).try_into().ok())?
    }

    /// Whether it is a creature that the trigger's `by` means.
    pub fn is_mover(&self, id: ThingId) -> bool {
        let is_meant = match self.trigger.by.unwrap_or(Movers::Hero) {
            Movers::Anyone => true,
            by => (by == Movers::Hero) == (id == ThingId::HERO),
        };
        is_meant && id != self.me.id && self.dungeon.thing(id).is_some_and(|it| it.is_creature())
    }

    pub fn is_heros_foe(&self, thing: &Thing) -> bool {
        thing.is_creature() && thing.side.fights(Side::Hero)
    }

    pub fn creature_at(&mut self, at: Pos) -> Option<ThingId> {
        self.dungeon.class_near(Class::Creature, at, 0).first().copied()
    }

    /// Whom `me` means where only a creature will do.
    pub fn own_creature(&self) -> ThingId {
        let is_creature = |id: &ThingId| self.dungeon.thing(*id).is_some_and(|it| it.is_creature());
        match self.me.class {
            Class::Object => {
                self.me.bearer.or(self.occasion.other.filter(is_creature)).unwrap_or(ThingId::HERO)
            }
            _ => self.me.id,
        }
    }

    fn one(&mut self, who: Who) -> Option<ThingId> {
        match who {
            Who::Me => Some(self.me.id),
            Who::Other if self.trigger.when.has_other() => self.occasion.other,
            Who::Other => self.occasion.other.or(Some(self.own_creature())),
            Who::Hero => Some(ThingId::HERO),
            Who::Target => self.creature_at(self.occasion.target?),
            Who::Bearer => self.me.bearer,
            Who::Owner => self.me.owner,
            Who::Foe => self.dungeon.nearest_foe(self.own_creature(), SIGHT),
            Who::New => self.pending.new.last().copied(),
            _ => self.things(who, &Details::default()).first().copied(),
        }
    }

    pub fn things(&mut self, who: Who, details: &Details) -> Vec<ThingId> {
        let mut found = match who.is_group() {
            true => self.group(who, details),
            false if who == Who::New => self.pending.new.clone(),
            false => Vec::from_iter(self.one(who)),
        };
        if let Some(kind) = details.only.as_ref().filter(|_| who != Who::New) {
            found.retain(|&id| self.dungeon.is_kind(id, kind.as_str()));
        }
        found
    }

    /// Those that a clause's `who` means.
    pub fn subjects(&mut self, details: &Details) -> Vec<ThingId> {
        self.things(details.who.unwrap_or(Who::Me), details)
    }

    /// As [`subjects`](Self::subjects), where only a creature will do.
    pub fn creatures(&mut self, details: &Details) -> Vec<ThingId> {
        match details.who {
            None | Some(Who::Me) => vec![self.own_creature()],
            Some(who) => {
                let mut found = self.things(who, details);
                found.retain(|&id| {
                    self.dungeon.thing(id).is_none_or(|it| it.class != Class::Object)
                });
                found
            }
        }
    }

    fn group(&mut self, who: Who, details: &Details) -> Vec<ThingId> {
        let zone = match details.names_tiles() {
            true => self.zone(details),
            false => self.whole_place().or(Some(Zone::Near(self.me.at, SIGHT))),
        };
        let own = self.me.bearer.and_then(|id| self.dungeon.thing(id)).unwrap_or(self.me);
        let side = if own.side == Side::Neutral { Side::Hero } else { own.side };
        let is_meant = |it: &Thing| match (who, it.class) {
            (Who::Foes, Class::Creature) => it.side.fights(side),
            (Who::Friends, Class::Creature) => it.side == side && it.id != own.id,
            (Who::Monsters, Class::Creature) => it.id != ThingId::HERO,
            (Who::Creatures | Who::Things, Class::Creature) | (Who::Corpses, Class::Corpse) => true,
            (Who::Objects | Who::Things, Class::Object) => !it.kind.contains('/'),
            _ => false,
        };
        let class = match who {
            Who::Things => None,
            Who::Objects => Some(Class::Object),
            Who::Corpses => Some(Class::Corpse),
            _ => Some(Class::Creature),
        };
        let there = zone.map(|it| it.things(class, self.dungeon)).unwrap_or_default();
        there.into_iter().filter(is_meant).map(|it| it.id).collect()
    }

    /// The tile that a clause names, or else the one that is aimed at, or else the trigger's own.
    pub fn tile(&mut self, details: &Details) -> Option<Pos> {
        let aimed = self.occasion.target.filter(|_| self.trigger.when == When::Used);
        match (details.at, details.near) {
            (Some(at), _) => Some(self.place(at)),
            (_, Some(Who::Target)) => self.occasion.target,
            (_, Some(who)) => self.one(who).and_then(|id| self.dungeon.thing(id)).map(|it| it.at),
            _ => aimed.or(Some(self.me.at)),
        }
    }

    /// As [`tile`](Self::tile), for what is meant for the `other` unless it names a place.
    pub fn aim(&mut self, details: &Details) -> Option<Pos> {
        if details.names_a_place() || self.trigger.when == When::Used {
            return self.tile(details);
        }
        // A fixture has no foes of its own, and is a trap for her.
        let is_fixture = self.me.class == Class::Object && self.me.bearer.is_none();
        let id = self
            .occasion
            .other
            .or_else(|| self.one(if is_fixture { Who::Hero } else { Who::Foe }))?;
        self.dungeon.thing(id).map(|it| it.at)
    }

    pub fn zone(&mut self, details: &Details) -> Option<Zone> {
        match details.area {
            Some(area) => Some(Zone::Area(self.area(area))),
            None => Some(Zone::Near(self.tile(details)?, details.range.unwrap_or(0))),
        }
    }

    /// As [`zone`](Self::zone), but a room or a level that names no place means all of itself.
    pub fn zone_or_place(&mut self, details: &Details) -> Option<Zone> {
        self.whole_place().filter(|_| !details.names_tiles()).or_else(|| self.zone(details))
    }

    /// A zone's floor. A range does not reach through walls.
    pub fn floor(&mut self, zone: Option<Zone>) -> Vec<Pos> {
        let Some(zone) = zone else { return Vec::new() };
        zone.bounds(self.dungeon.map_size())
            .tiles()
            .filter(|&at| self.is_floor_of(zone, at))
            .collect()
    }

    fn is_floor_of(&mut self, zone: Zone, at: Pos) -> bool {
        zone.contains(at)
            && self.dungeon.tile(at) == Tile::Floor
            && !matches!(zone, Zone::Near(centre, 1..) if !self.dungeon.sees(centre, at))
    }

    /// A safe tile of a zone that has not been given out yet. The rules find room beside a single tile.
    pub fn free_tile(&mut self, zone: Option<Zone>) -> Option<Pos> {
        let zone = match zone? {
            Zone::Near(at, 0) => return Some(at),
            zone => zone,
        };
        let Area { min, max, .. } = zone.bounds(self.dungeon.map_size());
        let is_free = |firing: &mut Self, at| {
            firing.is_floor_of(zone, at)
                && firing.creature_at(at).is_none()
                && firing.dungeon.can_enter(ThingId::HERO, at, true)
                && firing.pending.filled.insert(at)
        };
        for _ in 0..TILES_TRIED {
            let at = Pos::new(self.dungeon.roll(min.x, max.x), self.dungeon.roll(min.y, max.y));
            if is_free(self, at) {
                return Some(at);
            }
        }
        Area::new(min, max).tiles().find(|&at| is_free(self, at))
    }

    /// The items and abilities of a kind that a creature still has.
    pub fn items_of(&mut self, bearer: ThingId, kind: &Id) -> Vec<ThingId> {
        let mut items = [self.dungeon.carried(bearer), self.dungeon.abilities(bearer)].concat();
        items.retain(|&id| self.dungeon.is_kind(id, kind.as_str()));
        let given = self.pending.given.iter().filter(|it| (it.1, &it.2) == (bearer, kind));
        items.extend(given.map(|it| it.0));
        items.retain(|id| !self.pending.taken.contains(id));
        items
    }

    /// Whose a variable is, where a clause does not say. `None` is the run.
    pub fn holder_of(&self, name: &str) -> Option<ThingId> {
        if self.setting.kind.as_ref().is_some_and(|it| it.variables.contains_key(name)) {
            return Some(self.me.id);
        }
        (self.setting.holders.get(name) == Some(&Holder::Hero)).then_some(ThingId::HERO)
    }

    pub fn holders(&mut self, name: &str, details: &Details) -> Vec<Option<ThingId>> {
        match details.who {
            Some(who) => self.things(who, details).into_iter().map(Some).collect(),
            None => vec![self.holder_of(name)],
        }
    }

    pub fn variable(&mut self, holder: Option<ThingId>, name: &str) -> i32 {
        let changed = Some(&self.pending.variables).filter(|it| !it.is_empty());
        let pending = changed.and_then(|it| it.get(&(holder, name.to_owned()))).copied();
        pending.unwrap_or_else(|| self.dungeon.variable(holder, name))
    }

    pub fn is_on(&mut self, signal: &str) -> bool {
        self.pending.signals.get(signal).copied().unwrap_or_else(|| self.dungeon.is_on(signal))
    }

    /// A text with the variables that it quotes.
    pub fn line(&mut self, text: &str) -> String {
        with_values(text, |name| {
            let value = self.variable(self.holder_of(name), name);
            (value != 0 || self.setting.holders.contains_key(name)).then_some(value)
        })
    }
}
