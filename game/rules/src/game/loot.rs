//! What a monster leaves behind, which exists once however it splits, revives or is raised.

use waydown_content::{Id, Kind, Override, Reference};
use waydown_plugin::{Class, Pos, ThingId};

use super::Game;
use super::action::Refusal;

impl Game {
    /// The kinds whose loot a new thing must not have again: its parent's line, and that of the body
    /// that it rises from.
    pub(super) fn inherited_loot(&self, parent: ThingId, kind: &Kind, at: Pos) -> Vec<Id> {
        let body = kind.is_monster.then(|| {
            let corpses = self.world.things_at(at).filter(|it| it.class == Class::Corpse);
            corpses.chain(self.world.just_removed()).find(|it| it.kind().id == kind.id)
        });
        let mut spent = Vec::new();
        for forebear in self.world.things.get(&parent).into_iter().chain(body.flatten()) {
            spent.extend_from_slice(&forebear.spent_loot);
            spent.extend(forebear.kind().is_monster.then(|| forebear.kind().id.clone()));
        }
        spent.sort();
        spent.dedup();
        spent
    }

    pub(super) fn leave_loot(&mut self, id: ThingId) {
        let Some(corpse) = self.world.thing(id) else { return };
        let (kind, has_loot) = (corpse.profile.kind.clone(), corpse.has_loot());
        for item in corpse.bag.items().collect::<Vec<_>>() {
            self.let_fall(item);
        }
        let dice = &mut self.run.dice;
        if has_loot
            && let Some(loot) = dice.pick(&kind.drops).filter(|_| dice.chance(kind.drop_chance))
        {
            self.drop_loot(id, loot);
        }
    }

    /// A monster that leaves the game without dying takes its loot with it, and one that turns friend
    /// keeps it, but for any keys.
    pub(super) fn leave_keys(&mut self, id: ThingId) {
        let Some(thing) = self.world.thing(id).filter(|it| it.class != Class::Object) else {
            return;
        };
        let is_key = |item: &ThingId| self.world.is_key(&self.world.things[item].kind().id);
        let carried: Vec<ThingId> = thing.bag.items().filter(is_key).collect();
        let (drops, kept): (Vec<_>, Vec<_>) =
            thing.drops().iter().cloned().partition(|it| self.world.is_key(&it.id));
        let dropped = drops.into_iter().next();
        // Its key now counts as had, in case a hook of that key removes it again.
        if dropped.is_some() && self.relabel(id, Override::Drops(kept), false).is_err() {
            return;
        }
        for item in carried {
            self.let_fall(item);
        }
        if let Some(key) = dropped {
            self.drop_loot(id, &key);
        }
    }

    fn drop_loot(&mut self, id: ThingId, loot: &Reference) {
        let Some(at) = self.world.place_of(id) else { return };
        let (profile, new_id) = (self.world.things[&id].profile.clone(), self.run.new_id());
        if let Err(Refusal::Illegal(cause)) =
            self.spawn(new_id, &loot.framed(profile.reference.frame), (id, at), |_| {})
        {
            self.narrator.warn(format!("`{}` could not drop its loot: {cause}", profile.kind.id));
        }
    }
}
