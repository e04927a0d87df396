//! Terrain being laid, spreading and fading.

use std::sync::Arc;

use waydown_content::{Reference, Stratum, Terrain};
use waydown_plugin::{Pos, ThingId};

use super::Game;
use super::action::Refusal;
use super::reactions::{Spark, Strike};
use crate::Happening;
use crate::terrain::{Cover, Life, Number};

/// How many times in a hundred a terrain reaches each tile beside it, on any turn but its last. That
/// gives a fire a ragged front, and yet it never misses a tile.
const RADIATING_CHANCE: i32 = 75;

impl Game {
    /// Puts a terrain on a tile, in place of whatever is in its stratum.
    pub(super) fn lay(
        &mut self,
        at: Pos,
        reference: &Reference,
        owner: Option<ThingId>,
    ) -> Result<(), Refusal> {
        let number = self.admit_terrain(at, reference)?;
        self.put_terrain(at, number, owner, None)
    }

    /// As [`lay`](Self::lay), but what is there stays if it is `fixed`, and reacts if it can.
    pub(super) fn spill(
        &mut self,
        at: Pos,
        reference: &Reference,
        owner: Option<ThingId>,
    ) -> Result<(), Refusal> {
        let number = self.admit_terrain(at, reference)?;
        let new = self.terrain_numbered(number);
        let Some(old) = self.world.terrain.at(at).of(new.layer).cloned() else {
            return self.put_terrain(at, number, owner, None);
        };
        let own = new.reaction(&old.kind);
        if old.reaction(&new.kind).is_some() {
            self.strike(Strike::new(at, &new.kind, new.damage.mean(), owner));
        } else if (old.fixed || old.covers) && !new.covers {
            let left = own.and_then(|it| it.leaves.clone());
            self.sparks.extend(left.map(|what| Spark::Leave { at, what, owner }));
        } else {
            self.put_terrain(at, number, owner, None)?;
            self.strike(Strike::new(at, &old.kind, old.damage.mean(), owner));
        }
        Ok(())
    }

    fn admit_terrain(&mut self, at: Pos, reference: &Reference) -> Result<Number, Refusal> {
        if !self.world.tiles.is_floor(at) {
            return Err(format!("`{}` can be laid only on floor", reference.id).into());
        }
        Ok(self.world.terrain.number(&self.registry.catalog, reference)?)
    }

    fn terrain_numbered(&self, number: Number) -> Arc<Terrain> {
        self.world.terrain.get(number).expect("the number is from the palette").clone()
    }

    /// Without a `life`, one that fades gets a whole one.
    fn put_terrain(
        &mut self,
        at: Pos,
        number: Number,
        owner: Option<ThingId>,
        life: Option<Life>,
    ) -> Result<(), Refusal> {
        let cover = self.world.terrain.with(self.world.terrain.cover(at), number);
        self.change_cover(at, cover, owner)?;
        let terrain = self.terrain_numbered(number);
        if let Some(life) = life.or_else(|| self.new_life(&terrain, owner)) {
            let own = self.world.terrain.lives.entry((at, terrain.layer)).or_insert(life);
            *own = if own.turns < life.turns { life } else { *own };
        }
        Ok(())
    }

    fn new_life(&mut self, terrain: &Terrain, owner: Option<ThingId>) -> Option<Life> {
        Some(Life { turns: self.run.dice.throw(terrain.lasts?), reach: terrain.spreads, owner })
    }

    pub(super) fn clear_terrain(
        &mut self,
        at: Pos,
        stratum: Stratum,
        owner: Option<ThingId>,
    ) -> Result<(), Refusal> {
        self.change_cover(at, self.world.terrain.cover(at).without(stratum), owner)?;
        // What it covered may fade too.
        self.start_life(at, stratum);
        Ok(())
    }

    fn start_life(&mut self, at: Pos, stratum: Stratum) {
        if let Some(terrain) = self.world.terrain.at(at).of(stratum).filter(|it| it.lasts.is_some())
            && self.world.terrain.life(at, stratum).is_none()
            && let Some(life) = self.new_life(&terrain.clone(), None)
        {
            self.world.terrain.lives.insert((at, stratum), life);
        }
    }

    /// Gives a life to each tile that fades and has none, as on a new level or after an update.
    pub(super) fn start_lives(&mut self) {
        if self.world.terrain.palette().any(|it| it.lasts.is_some()) {
            for at in self.world.terrain.iter().map(|(at, _)| at).collect::<Vec<_>>() {
                Stratum::BOTH.into_iter().for_each(|stratum| self.start_life(at, stratum));
            }
        }
    }

    /// The one place where terrain changes in play.
    fn change_cover(&mut self, at: Pos, new: Cover, owner: Option<ThingId>) -> Result<(), Refusal> {
        let (map, hero) = (&self.world.terrain, self.world.plain_hero());
        let old = map.cover(at);
        if old == new {
            return Ok(());
        }
        let bars = |cover| map.footing_on(hero, map.lasting_hazards(cover)).bars();
        if bars(new) && !bars(old) && self.would_wall_off(at) {
            return Err(Refusal::NEEDED);
        }
        self.world.set_cover(at, new);
        let seen = self.world.is_visible(at);
        for stratum in Stratum::BOTH.into_iter().filter(|&it| old.of(it) != new.of(it)) {
            for (cover, gained) in [(old, false), (new, true)] {
                if let Some(terrain) = self.world.terrain.get(cover.of(stratum)) {
                    let kind = terrain.id.clone();
                    self.narrator.emit(Happening::Terrain { at, kind, gained }, seen);
                }
            }
        }
        self.mingle(at, owner);
        if self.world.contents.at(at).next().is_some() {
            self.sparks.push_back(Spark::Cover { at, owner });
        }
        Ok(())
    }

    /// A tile's ground and its air react to each other.
    fn mingle(&mut self, at: Pos, owner: Option<ThingId>) {
        let layers = self.world.terrain.at(at);
        let Some((ground, air)) = layers.ground.cloned().zip(layers.air.cloned()) else { return };
        for (one, other) in [(&air, &ground), (&ground, &air)] {
            if other.reaction(&one.kind).is_some() {
                self.strike(Strike::new(at, &one.kind, one.damage.mean(), owner));
            }
        }
    }

    /// Terrain's part of a round. It costs only the tiles that fade, and the creatures in harm's way.
    pub(super) fn pass_terrain(&mut self) {
        if self.world.terrain.is_bare() {
            return;
        }
        for ((at, stratum), life) in self.world.terrain.lives.clone() {
            // One that has been laid or renewed in this round waits for the next.
            if self.world.terrain.life(at, stratum) == Some(life) {
                self.age(at, stratum, Life { turns: life.turns - 1, ..life });
            }
        }
        self.spread_news();
        self.expose_all();
        self.spread_news();
    }

    fn age(&mut self, at: Pos, stratum: Stratum, life: Life) {
        let (number, owner) = (self.world.terrain.cover(at).of(stratum), life.owner);
        let terrain = self.terrain_numbered(number);
        self.mingle(at, owner);
        for near in at.neighbours() {
            if !self.world.tiles.is_floor(near) {
                continue;
            }
            if terrain.radiates
                && self.can_react(near, &terrain.kind)
                && (life.turns <= 0 || self.run.dice.chance(RADIATING_CHANCE))
            {
                self.strike(Strike::new(near, &terrain.kind, terrain.damage.mean(), owner));
                self.stir_objects(near, &terrain.kind, owner);
            }
            // Each tile lasts a turn less than the one that it came from, so a cloud thins from its edge.
            let thinner = Life { turns: life.turns - 1, reach: life.reach - 1, owner };
            let is_free =
                self.world.terrain.cover(near).of(stratum) == 0 && !self.world.is_sealed(near);
            if life.reach > 0 && thinner.turns > 0 && is_free {
                // It stops where it would cut off the way down.
                _ = self.put_terrain(near, number, owner, Some(thinner));
            }
        }
        if life.turns > 0 {
            self.world.terrain.lives.insert((at, stratum), life);
            if self.world.obstacle(at).has_fixture {
                self.sparks.push_back(Spark::Cover { at, owner });
            }
        } else if self.clear_terrain(at, stratum, owner).is_ok() {
            self.sparks.extend(terrain.leaves.clone().map(|what| Spark::Leave { at, what, owner }));
        }
    }
}
