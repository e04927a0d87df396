//! The view that one call gets, and the effects that it leaves behind.

use std::io::{self, Write};

use waydown_content::limits::TRIGGER_EFFECTS;
use waydown_content::{Catalog, Category, Id, Pack, printable};
use waydown_plugin::{
    Affliction, Awareness, Class, Direction, Kind, Pos, Role, Stat, Thing, ThingId, Tile,
};
use waydown_runtime::{Dungeon, Effect, LoadedBehaviour};

use crate::World;
use crate::paths::Paths;
use crate::run::Run;
use crate::sight;
use crate::way_down;

const EFFECTS_PER_CALL: usize = 256;

/// What any call may look at.
#[derive(Clone, Copy)]
pub(crate) struct Surroundings<'world> {
    pub world: &'world World,
    pub catalog: &'world Catalog,
    /// The pack whose campaign is being played.
    pub campaign: &'world Pack,
}

/// An effect with the id of the thing that it makes, or else why it was refused.
pub(crate) type Queued = Result<(Effect, Option<ThingId>), String>;
pub(crate) type Queue = Vec<Queued>;

/// How every roll falls in a forecast of effects.
#[derive(Clone, Copy)]
pub(crate) enum Rolls {
    Lowest,
    Highest,
}

/// What a call may do besides looking.
pub(super) enum Powers<'call> {
    /// It rolls the run's dice, and its effects will be applied.
    Play(&'call mut Run),
    /// Its effects are only listed.
    Forecast(Rolls),
    /// It has no dice and no effects.
    Query,
}

pub(super) struct DungeonView<'world, 'call> {
    world: &'world World,
    catalog: &'world Catalog,
    campaign: &'world Pack,
    paths: &'call mut Paths,
    powers: Powers<'call>,
    behaviour: &'call Id,
    most_effects: usize,
    pub effects: Queue,
    pub has_rolled: bool,
}

impl<'world, 'call> DungeonView<'world, 'call> {
    pub fn new(
        Surroundings { world, catalog, campaign }: Surroundings<'world>,
        paths: &'call mut Paths,
        powers: Powers<'call>,
        behaviour: &'call LoadedBehaviour,
    ) -> Self {
        let most_effects = if behaviour.is_trigger() { TRIGGER_EFFECTS } else { EFFECTS_PER_CALL };
        let behaviour = &behaviour.spec.id;
        Self {
            world,
            catalog,
            campaign,
            paths,
            powers,
            behaviour,
            most_effects,
            effects: Vec::new(),
            has_rolled: false,
        }
    }

    /// Tells of kinds, each with how often it turns up by chance at a depth of this campaign.
    fn describer(&self, depth: u32) -> impl Fn(&waydown_content::Kind) -> Kind {
        let packs =
            self.campaign.campaign.as_ref().map(|it| self.catalog.packs_in(it)).unwrap_or_default();
        move |kind| {
            let mut told = Kind::default();
            (told.id, told.name) = (kind.id.to_string(), kind.name.clone());
            told.description.clone_from(&kind.description);
            told.sprite = kind.sprite.as_ref().map(Id::to_string).unwrap_or_default();
            let rarity = kind.rarity.filter(|_| packs.contains(kind.id.pack()));
            told.weight = rarity.map_or(0, |it| it.weight_at(depth));
            told
        }
    }
}

impl<'world> Dungeon<'world> for DungeonView<'world, '_> {
    fn turn(&self) -> u32 {
        self.world.turn
    }

    fn depth(&self) -> u32 {
        self.world.depth
    }

    #[inline(always)]
    fn thing(&self, id: ThingId) -> Option<Thing<'world>> {
        let thing = self.world.thing(id)?;
        let kind = thing.kind();
        let at = self.world.place_of(id).unwrap_or_default();
        let mut seen = Thing::new(id, kind.id.as_str(), thing.open_name(), at);
        (seen.class, seen.side, seen.facing) = (thing.class, thing.side, thing.facing);
        (seen.owner, seen.bearer, seen.provoker) = (thing.owner, thing.bearer, thing.provoker);
        (seen.health, seen.max_health) = (thing.health, thing.max_health);

        (seen.is_ability, seen.hidden) = (kind.is_ability(), thing.is_hidden);
        (seen.is_item, seen.equipped) = (kind.is_item() && !seen.is_ability, thing.equipped);
        seen.disguised = thing.disguise.is_some();
        (seen.strength, seen.speed, seen.pace, seen.flies, seen.pinned) = match thing
            .statuses
            .is_empty()
        {
            true => (thing.strength, thing.speed, thing.pace, kind.body.flies(), false),
            false => {
                (thing.strength(), thing.speed(), thing.pace(), thing.flies(), thing.is_pinned())
            }
        };
        seen.is_key = seen.is_item && self.world.is_key(&kind.id);
        Some(seen)
    }

    fn things_near(&mut self, at: Pos, range: i32) -> Vec<ThingId> {
        self.world.contents.near(at, range.max(0))
    }

    fn class_near(&mut self, class: Class, at: Pos, range: i32) -> Vec<ThingId> {
        self.world.contents.near_where(at, range.max(0), |id| self.world.things[&id].class == class)
    }

    fn carried(&mut self, bearer: ThingId) -> Vec<ThingId> {
        self.world.thing(bearer).into_iter().flat_map(|it| it.bag.items()).collect()
    }

    fn nearest_foe(&mut self, of: ThingId, range: i32) -> Option<ThingId> {
        self.world.nearest_foe(of, range.max(0))
    }

    fn exit(&mut self) -> Option<ThingId> {
        self.world.exit_near(self.world.hero_at())
    }

    fn is_kind(&mut self, id: ThingId, reference: &str) -> bool {
        let wanted = self.catalog.referred_id(reference, self.behaviour.pack());
        self.world.thing(id).is_some_and(|thing| wanted == Some(&thing.kind().id))
    }

    fn status(&mut self, id: ThingId, status: &str) -> u32 {
        let wanted = self.catalog.find(Category::Status, status, self.behaviour.pack());
        let mut statuses = self.world.thing(id).into_iter().flat_map(|it| &it.statuses);
        statuses.find(|it| Some(&it.status) == wanted).map_or(0, |it| it.turns as u32)
    }

    fn tile(&mut self, at: Pos) -> Tile {
        self.world.tiles.tile(at)
    }

    fn sees(&mut self, from: Pos, to: Pos) -> bool {
        self.world.sees(from, to)
    }

    fn can_enter(&mut self, mover: ThingId, at: Pos, safely: bool) -> bool {
        let fits = if safely { World::is_safe } else { World::is_open };
        self.world.thing(mover).is_some_and(|it| fits(self.world, self.world.mover(it), at))
    }

    fn step(&mut self, mover: ThingId, at: Pos, away: bool) -> Option<Direction> {
        let step = if away { Paths::step_away } else { Paths::step_toward };
        step(
            self.paths,
            self.world,
            self.world.mover(self.world.thing(mover)?),
            self.world.place_of(mover)?,
            at,
        )
    }

    fn is_intending(&mut self, id: ThingId) -> bool {
        self.world.marks.is_intending(id)
    }

    fn would_strand_hero(&mut self, at: Pos) -> bool {
        !self.world.tiles.is_floor(at) || way_down::would_strand(self.world, self.catalog, at)
    }

    fn variable(&mut self, id: Option<ThingId>, name: &str) -> i32 {
        match id {
            Some(id) => self.world.things.get(&id).map_or(0, |it| it.variables.get(name)),
            None => self.world.variables.get(name),
        }
    }

    fn tags(&mut self, id: ThingId) -> Vec<String> {
        let tags = self.world.things.get(&id).into_iter().flat_map(|it| it.kind().all_tags());
        tags.map(str::to_owned).collect()
    }

    fn kinds(&mut self, tag: &str, depth: u32) -> Vec<Kind> {
        let describe = self.describer(if depth == 0 { self.world.depth } else { depth });
        let tagged = self.catalog.kinds.values().filter(|kind| kind.all_tags().any(|it| it == tag));
        tagged.map(|it| describe(it)).filter(|it| depth == 0 || it.weight > 0).collect()
    }

    fn kind(&mut self, reference: &str) -> Vec<Kind> {
        let reference = self.catalog.reference(reference, self.behaviour.pack()).ok();
        let kind = reference.and_then(|it| self.catalog.kind(&it));
        Vec::from_iter(kind.map(|it| self.describer(self.world.depth)(&it)))
    }

    fn reference(&mut self, id: ThingId) -> Option<String> {
        Some(self.world.things.get(&id)?.profile.reference.to_text())
    }

    fn statuses(&mut self, id: ThingId) -> Vec<Affliction> {
        let tell = |own: &crate::Affliction| {
            let mut told = Affliction::default();
            (told.status, told.source) = (own.status.to_string(), own.source);
            (told.turns, told.stacks) = (own.turns, own.stacks);
            told
        };
        self.world.thing(id).into_iter().flat_map(|it| &it.statuses).map(tell).collect()
    }

    fn worn(&mut self, id: ThingId, slot: &str) -> Option<ThingId> {
        self.world.worn_in(id, slot)
    }

    fn slot(&mut self, id: ThingId) -> Option<String> {
        self.world.thing(id)?.kind().equip.clone()
    }

    fn abilities(&mut self, id: ThingId) -> Vec<ThingId> {
        self.world.thing(id).map(|it| it.bag.abilities().to_vec()).unwrap_or_default()
    }

    fn cooldown(&mut self, id: ThingId) -> i32 {
        self.world.thing(id).map_or(0, |it| self.world.cooldown(it))
    }

    fn charges(&mut self, id: ThingId) -> i32 {
        self.world.thing(id).and_then(|it| it.charges).unwrap_or(-1)
    }

    fn roles(&mut self, id: ThingId) -> Vec<Role> {
        self.world.thing(id).map(|it| it.profile.roles.clone()).unwrap_or_default()
    }

    fn is_immune(&mut self, id: ThingId, kind: &str) -> bool {
        self.world.is_immune(id, kind)
    }

    fn map_size(&mut self) -> Pos {
        Pos::new(self.world.tiles.width(), self.world.tiles.height())
    }

    fn is_explored(&mut self, at: Pos) -> bool {
        self.world.memory.tile(at).is_some() || self.world.is_visible(at)
    }

    fn hero_sees(&mut self, id: ThingId) -> bool {
        self.world.thing(id).is_some_and(|it| self.world.shows(it))
    }

    fn sight(&mut self, id: ThingId) -> i32 {
        let limited = |limit: Option<i32>| limit.map_or(sight::RADIUS, |it| it.min(sight::RADIUS));
        self.world.creature(id).map_or(0, |it| limited(it.sight_limit()))
    }

    fn has_room(&mut self, bearer: ThingId, id: ThingId) -> bool {
        let item = self.world.thing(id).filter(|it| it.kind().is_item());
        let both = self.world.creature(bearer).zip(item);
        both.is_some_and(|(bearer, item)| self.world.pocket_for(bearer, &item.profile).is_some())
    }

    fn own_stat(&mut self, id: ThingId, stat: Stat) -> i32 {
        self.world.thing(id).map_or(0, |thing| match stat {
            Stat::Health => thing.max_health,
            Stat::Strength => thing.strength,
            Stat::Speed => thing.speed,
            _ => thing.pace,
        })
    }

    fn is_marked(&mut self, at: Pos) -> bool {
        self.world.marks.iter().any(|it| it.at == at)
    }

    fn path_distance(&mut self, id: ThingId, at: Pos) -> i32 {
        let mover = self.world.thing(id).zip(self.world.place_of(id));
        let distance = mover
            .and_then(|(it, from)| self.paths.distance(self.world, self.world.mover(it), from, at));
        distance.map_or(-1, |it| it as i32)
    }

    fn terrain(&mut self, at: Pos, air: bool) -> Option<String> {
        let layers = self.world.terrain.at(at);
        if air { layers.air } else { layers.ground }.map(|it| it.id.to_string())
    }

    fn has_terrain(&mut self, at: Pos, reference: &str) -> bool {
        let mut there = self.world.terrain.at(at).iter().peekable();
        there.peek().is_some()
            && self
                .catalog
                .terrain_reference(reference, self.behaviour.pack())
                .is_ok_and(|wanted| there.any(|it| it.id == wanted.id))
    }

    fn awareness(&mut self, id: ThingId) -> u32 {
        self.world.thing(id).and_then(|it| it.awareness()).unwrap_or(Awareness::Wandering) as u32
    }

    fn is_unknown(&mut self, id: ThingId) -> bool {
        self.world.thing(id).is_some_and(|it| it.look.is_some())
    }

    fn is_on(&mut self, signal: &str) -> bool {
        self.world.signals.contains(signal)
    }

    fn roll(&mut self, low: i32, high: i32) -> i32 {
        self.has_rolled = true;
        match &mut self.powers {
            Powers::Play(run) => run.dice.roll(low, high),
            Powers::Forecast(Rolls::Highest) => high.max(low),
            Powers::Forecast(Rolls::Lowest) | Powers::Query => low,
        }
    }

    fn queue(&mut self, effect: Result<Effect, String>) -> Option<ThingId> {
        if matches!(self.powers, Powers::Query) {
            return None;
        }
        let most = self.most_effects;
        if self.effects.len() >= most {
            if self.effects.len() == most {
                self.effects.push(Err(format!("one call may queue at most {most} effects")));
            }
            return None;
        }
        let effect = effect.and_then(|effect| effect.check().map(|()| effect));
        let new_id = match &mut self.powers {
            Powers::Play(run) if effect.as_ref().is_ok_and(Effect::makes_thing) => {
                Some(run.new_id())
            }
            _ => None,
        };
        self.effects.push(effect.map(|effect| (effect, new_id)));
        new_id
    }

    fn log(&mut self, line: &str) {
        log(self.behaviour, line);
    }
}

/// Writes a behaviour's line for its author.
pub(crate) fn log(behaviour: &Id, line: &str) {
    // `eprintln!` panics on a closed pipe, and a panic under a plugin's call aborts the game.
    _ = writeln!(io::stderr(), "{}: {}", printable(behaviour.as_str()), printable(line));
}
