use waydown_plugin::{Behaviour, DungeonObject, Role, Signal, Spawn, ThingId, ThingRef, World};

/// Offers a gift. When one is taken, those on the other altars of the room vanish.
#[derive(Behaviour)]
pub struct Altar {
    /// It offers one of these, and none that the hero already carries.
    #[param]
    gifts: Vec<ThingRef>,
    /// Shared by the altars that make one choice.
    #[param(default = "altar")]
    signal: Signal,
    offered: Option<ThingId>,
}

impl DungeonObject for Altar {
    fn z_level(&self) -> i32 {
        1
    }

    fn roles(&self) -> Vec<Role> {
        vec![Role::Obeys(self.signal.clone()), Role::Choice]
    }

    fn spawned(&mut self, world: &mut World) {
        let carried = [world.carried(ThingId::HERO), world.abilities(ThingId::HERO)].concat();
        let fresh: Vec<&ThingRef> = self
            .gifts
            .iter()
            .filter(|gift| !carried.iter().any(|it| world.is_kind(it.id, gift)))
            .collect();
        match world.pick(&fresh) {
            Some(gift) => self.offered = Some(world.spawn(Spawn::new(gift, world.me().at))),
            None => world.pose("spent"),
        }
    }

    fn turn_passed(&mut self, world: &mut World) {
        if self
            .offered
            .take_if(|gift| world.thing(*gift).is_none_or(|it| it.bearer.is_some()))
            .is_some()
        {
            world.signal(&self.signal, true);
        }
    }

    fn signalled(&mut self, world: &mut World, _: &Signal, _: bool) {
        world.pose("spent");
        if let Some(gift) =
            self.offered.take().and_then(|it| world.thing(it)).filter(|it| it.bearer.is_none())
        {
            world.show(gift.at, "sparkle");
            world.remove(gift.id);
        }
    }
}
