//! What the hero's blows and armour come to, and what they would with another item.

use std::sync::Arc;

use waydown_content::{Id, Kind, Reference};
use waydown_plugin::{Side, ThingId};

use super::{Game, Odds};
use crate::world::Pocket;
use crate::{Profile, Thing};

/// Of the foe that she is tried against: enough for any usual armour to show in full.
const FOE_STRENGTH: i32 = 20;

/// Against a wounded foe that faces her, as fast as she is, with no armour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prowess {
    pub blow: Odds,
    /// What comes off its best blow.
    pub armour: i32,
    pub hit_by_percent: u32,
}

impl Game {
    /// As she is, or once she had put on `item` in place of what she wears there.
    pub fn prowess(&self, item: Option<ThingId>) -> Option<Prowess> {
        *self.trials.borrow_mut().entry(item).or_insert_with(|| {
            let mut copy = self.copy();
            if let Some(item) = item {
                copy.try_on(item)?;
            }
            copy.spar()
        })
    }

    fn try_on(&mut self, item: ThingId) -> Option<()> {
        self.world.thing(item)?.kind().equip.as_ref()?;
        self.unstow(item);
        self.world.lift(item);
        self.world.thing_mut(item)?.bearer = Some(ThingId::HERO);
        self.world.things[&ThingId::HERO].bag.add(Pocket::Pouch, item);
        self.equip(ThingId::HERO, item, true, false);
        Some(())
    }

    fn spar(&mut self) -> Option<Prowess> {
        let (id, here) = (self.run.new_id(), self.world.hero_at());
        let kind = Kind::new(Id::new(Id::BASE, "sparring/partner"), true);
        let profile = Profile::inert(&Reference::from(kind.id.clone()), kind);
        let mut foe = Thing::new(id, Arc::new(profile));
        (foe.health, foe.max_health, foe.side) = (FOE_STRENGTH - 1, FOE_STRENGTH, Side::Dungeon);
        (foe.strength, foe.speed) = (FOE_STRENGTH, self.world.hero().speed());
        self.world.add(foe);
        let at = here.neighbours().into_iter().find(|&at| self.world.tiles.contains(at))?;
        self.world.set_down(id, at);
        self.world.turn_toward(id, here);
        let (blow, its) = self.odds(ThingId::HERO, id).zip(self.odds(id, ThingId::HERO))?;
        Some(Prowess {
            blow,
            armour: FOE_STRENGTH - its.most_damage,
            hit_by_percent: its.hit_percent,
        })
    }
}
