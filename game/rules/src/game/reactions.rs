//! What kinds of damage set off in terrain, things and statuses.
//!
//! It all waits until the action is over, and then runs as one wave in which each tile and each thing
//! reacts to a kind at most once. So every chain ends, and a pool conducts a piercing bolt only once.

use rustc_hash::FxHashSet;
use waydown_content::{Id, Reaction, Reference, Stratum};
use waydown_plugin::{Class, Delivery, Dose, Harm, Pos, ThingId};

use super::Game;
use super::action::Refusal;
use crate::event::DamageCause;
use crate::{Happening, Thing, Tone};

/// Damage to a tile.
#[derive(Clone)]
pub(super) struct Strike {
    at: Pos,
    kind: String,
    amount: i32,
    owner: Option<ThingId>,
    /// Tiles that it may still run on, if it has been conducted here.
    reach: Option<i32>,
    /// Who has had this damage already.
    pub victim: Option<ThingId>,
}

impl Strike {
    pub fn new(at: Pos, kind: &str, amount: i32, owner: Option<ThingId>) -> Self {
        Self { at, kind: kind.to_owned(), amount, owner, reach: None, victim: None }
    }
}

/// Something that is still to happen in this wave.
pub(super) enum Spark {
    Strike(Strike),
    /// A thing and its statuses meet a kind of damage.
    Stir {
        id: ThingId,
        kind: String,
        owner: Option<ThingId>,
    },
    /// The things on a tile meet its terrain.
    Cover {
        at: Pos,
        owner: Option<ThingId>,
    },
    Leave {
        at: Pos,
        what: Reference,
        owner: Option<ThingId>,
    },
}

/// What has had its turn, each with the kind of damage.
#[derive(Default)]
struct Wave {
    tiles: FxHashSet<(Pos, String)>,
    stirred: FxHashSet<(ThingId, String)>,
    hurt: FxHashSet<(ThingId, String)>,
    left: FxHashSet<(Pos, Id)>,
}

/// Sparks in one wave, for each tile of the map. Only things that make one another without end get there.
const SPARKS_PER_TILE: usize = 64;

pub(super) fn reacts(thing: &Thing, kind: &str) -> bool {
    let lists = thing.status_definitions().map(|it| &it.reacts).chain([&thing.kind().reacts]);
    lists.into_iter().any(|it| Reaction::among(it, kind).is_some())
}

impl Game {
    pub(super) fn strike(&mut self, strike: Strike) {
        if self.world.terrain.at(strike.at).iter().any(|it| it.reaction(&strike.kind).is_some()) {
            self.sparks.push_back(Spark::Strike(strike));
        }
    }

    pub(super) fn stir(&mut self, id: ThingId, kind: &str, owner: Option<ThingId>) {
        if self.world.thing(id).is_some_and(|it| reacts(it, kind)) {
            self.sparks.push_back(Spark::Stir { id, kind: kind.to_owned(), owner });
        }
    }

    pub(super) fn stir_objects(&mut self, at: Pos, kind: &str, owner: Option<ThingId>) {
        for id in self.objects_at(at) {
            self.stir(id, kind, owner);
        }
    }

    /// Whether a tile's terrain, or an object on it, reacts to a kind of damage.
    pub(super) fn can_react(&self, at: Pos, kind: &str) -> bool {
        self.world.terrain.at(at).iter().any(|it| it.reaction(kind).is_some())
            || self.objects_at(at).iter().any(|id| reacts(&self.world.things[id], kind))
    }

    /// Call this as damage lands.
    pub(super) fn spark_from(&mut self, harm: &Harm) {
        self.stir(harm.target, &harm.kind, harm.source);
        if !self.world.terrain.is_bare()
            && harm.by != Delivery::Terrain
            && let Some(at) = self.world.contents.place_of(harm.target)
        {
            let strike = Strike::new(at, &harm.kind, harm.amount, harm.source);
            self.strike(Strike { victim: Some(harm.target), ..strike });
        }
    }

    #[inline]
    pub(super) fn run_reactions(&mut self) {
        if !self.sparks.is_empty() || self.world.has_sinking() {
            self.run_wave();
        }
    }

    fn run_wave(&mut self) {
        let mut wave = Wave::default();
        for spark in &self.sparks {
            if let Spark::Strike(Strike { victim: Some(id), kind, .. }) = spark {
                wave.hurt.insert((*id, kind.clone()));
            }
        }
        for _ in 0..SPARKS_PER_TILE * self.world.tiles.cells().len() {
            match self.sparks.pop_front() {
                Some(Spark::Strike(strike)) => self.react_on_tile(&strike, &mut wave),
                Some(Spark::Stir { id, kind, owner }) => {
                    if wave.stirred.insert((id, kind.clone())) {
                        self.react_in_statuses(id, &kind, owner);
                        self.react_in_thing(id, &kind, owner);
                    }
                }
                Some(Spark::Cover { at, owner }) => self.cover_things(at, owner),
                Some(Spark::Leave { at, what, owner }) => {
                    if wave.left.insert((at, what.id.clone())) {
                        self.leave(at, &what, owner);
                    }
                }
                None if self.world.has_sinking() => self.sink_things(),
                None => return,
            }
        }
        self.sparks.clear();
        self.world.take_sinking();
        self.narrator.warn("reactions set one another off without end".into());
    }

    fn react_on_tile(&mut self, strike: &Strike, wave: &mut Wave) {
        let &Strike { at, ref kind, owner, .. } = strike;
        let is_open_to = |it: &&Reaction| strike.reach.is_none() || it.conducts > 0;
        let layers = self.world.terrain.at(at);
        let reacting = Stratum::BOTH.map(|stratum| {
            layers.of(stratum).filter(|it| it.reaction(kind).filter(is_open_to).is_some()).cloned()
        });
        if reacting.iter().all(Option::is_none) || !wave.tiles.insert((at, kind.clone())) {
            return;
        }
        for (stratum, terrain) in Stratum::BOTH.into_iter().zip(reacting) {
            let Some(terrain) = terrain else { continue };
            let Some(reaction) = terrain.reaction(kind).filter(|it| self.rolls(it)) else {
                continue;
            };
            // The only way down does not burn.
            if self.end_terrain((at, stratum), reaction, owner).is_err() {
                continue;
            }
            self.play_out(reaction, (at, ThingId::HERO), owner, strike.reach.is_none());
            let reach = strike.reach.unwrap_or(reaction.conducts);
            for near in at.neighbours().into_iter().filter(|_| reach > 0) {
                self.strike(Strike { at: near, reach: Some(reach - 1), ..strike.clone() });
            }
            let victim = self.world.creature_at(at).filter(|it| terrain.reaches(it.body()));
            if let Some(id) = victim.map(|it| it.id)
                && (reaction.damage.is_some() || reaction.conducts > 0)
                && wave.hurt.insert((id, kind.clone()))
            {
                let amount = reaction.damage.map_or(strike.amount, |it| self.run.dice.throw(it));
                self.hurt_by_terrain(id, amount, kind, owner);
            }
        }
    }

    fn end_terrain(
        &mut self,
        (at, stratum): (Pos, Stratum),
        reaction: &Reaction,
        owner: Option<ThingId>,
    ) -> Result<(), Refusal> {
        let covers = stratum == Stratum::Ground && self.world.terrain.at(at).beneath.is_some();
        match reaction.becomes.as_ref().filter(|_| !covers) {
            Some(id) => {
                let before = self.world.terrain.cover(at).of(stratum);
                self.lay(at, &Reference::terrain(id.clone()), owner)?;
                let is_of_other_stratum =
                    self.catalog().terrains.get(id).is_some_and(|it| it.layer != stratum);
                if is_of_other_stratum && self.world.terrain.cover(at).of(stratum) == before {
                    self.clear_terrain(at, stratum, owner)?;
                }
                Ok(())
            }
            None if reaction.ends_it() => self.clear_terrain(at, stratum, owner),
            None => Ok(()),
        }
    }

    fn react_in_statuses(&mut self, id: ThingId, kind: &str, owner: Option<ThingId>) {
        let Some((thing, at)) = self.world.creature(id).zip(self.world.place_of(id)) else {
            return;
        };
        for status in
            thing.statuses.iter().filter_map(|it| it.definition.clone()).collect::<Vec<_>>()
        {
            let reaction = Reaction::among(&status.reacts, kind);
            let Some(reaction) = reaction.filter(|it| self.rolls(it)) else { continue };
            // An earlier reaction may have ended it, or its bearer.
            if reaction.ends_it() && self.cure(id, &status.id, false).is_err() {
                continue;
            }
            self.play_out(reaction, (at, id), owner, true);
            if let Some(next) = &reaction.becomes {
                _ = self.afflict(Dose::new(id, next.as_str(), 0, Delivery::Status), None);
            }
            self.hurt_by_reaction(id, reaction, kind, owner);
        }
    }

    fn react_in_thing(&mut self, id: ThingId, kind: &str, owner: Option<ThingId>) {
        let Some((thing, at)) = self.world.thing(id).zip(self.world.contents.place_of(id)) else {
            return;
        };
        let (own, class) = (thing.profile.kind.clone(), thing.class);
        let Some(reaction) = Reaction::among(&own.reacts, kind).filter(|it| self.rolls(it)) else {
            return;
        };
        if class == Class::Object && reaction.ends_it() && self.is_needed(id) {
            return;
        }
        self.play_out(reaction, (at, id), owner, true);
        self.hurt_by_reaction(id, reaction, kind, owner);
        let done = match &reaction.becomes {
            _ if self.world.thing(id).is_none() => Ok(()),
            Some(next) => self.transform(id, &next.clone().into(), owner),
            None if reaction.gone && class == Class::Object => {
                self.remove(id);
                Ok(())
            }
            None if reaction.gone => self.kill(id, owner, kind),
            None => Ok(()),
        };
        if let Err(Refusal::Illegal(cause)) = done {
            self.narrator.warn(format!("`{}` could not react: {cause}", own.id));
        }
    }

    fn rolls(&mut self, reaction: &Reaction) -> bool {
        reaction.chance >= 100 || self.run.dice.chance(reaction.chance)
    }

    /// What any reaction shows, says and leaves.
    fn play_out(
        &mut self,
        reaction: &Reaction,
        (at, actor): (Pos, ThingId),
        owner: Option<ThingId>,
        aloud: bool,
    ) {
        let seen = self.world.is_visible(at);
        if let Some(sprite) = reaction.show.clone() {
            self.narrator.emit(Happening::Show { at, sprite }, seen);
        }
        if aloud && seen && !reaction.say.is_empty() && !self.narrator.has_said(&reaction.say) {
            self.narrator.emit_line(
                Happening::Say { actor },
                true,
                Tone::Plain,
                reaction.say.clone(),
            );
        }
        if aloud && reaction.noise > 0 {
            self.make_noise(at, reaction.noise);
        }
        self.sparks.extend(reaction.leaves.clone().map(|what| Spark::Leave { at, what, owner }));
    }

    fn hurt_by_reaction(
        &mut self,
        id: ThingId,
        reaction: &Reaction,
        kind: &str,
        owner: Option<ThingId>,
    ) {
        if let Some(amount) = reaction.damage.map(|it| self.run.dice.throw(it)) {
            self.hurt_by_terrain(id, amount, kind, owner);
        }
    }

    /// It is nobody's effect, so nobody is told if it comes to nothing.
    pub(super) fn hurt_by_terrain(
        &mut self,
        id: ThingId,
        amount: i32,
        kind: &str,
        owner: Option<ThingId>,
    ) {
        let mut harm = Harm::new(id, amount, kind, Delivery::Terrain);
        harm.source = owner.filter(|&it| self.world.thing(it).is_some());
        _ = self.hurt(&mut harm, DamageCause::Status, |_, _, _| {});
    }

    fn leave(&mut self, at: Pos, what: &Reference, owner: Option<ThingId>) {
        let done = if what.is_terrain {
            self.spill(at, what, owner)
        } else {
            // It has no parent whose loot it could share.
            let id = self.run.new_id();
            self.spawn(id, what, (id, at), |_| {})
        };
        if let Err(Refusal::Illegal(cause)) = done {
            self.narrator.warn(format!("`{}` could not be left by a reaction: {cause}", what.id));
        }
    }
}
