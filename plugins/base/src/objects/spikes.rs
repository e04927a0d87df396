use waydown_plugin::{
    Behaviour, DungeonObject, Presence, Role, Roll, Signal, ThingId, Whom, World,
};

/// Rise and fall, and hurt whoever walks on them while they are up.
#[derive(Behaviour)]
pub struct Spikes {
    /// Damage for each jab.
    #[param(default = [1, 3], min = 0, max = 1000)]
    damage: Roll,
    /// Turns that they stay up.
    #[param(default = 2, min = 1, max = 1000)]
    up: i32,
    /// Turns that they stay down. With 0 they never fall by themselves.
    #[param(default = 3, min = 0, max = 1000)]
    down: i32,
    /// Turns into their cycle at which they start.
    #[param(default = 0, min = 0, max = 2000)]
    phase: i32,
    /// While this signal is on, they stay down.
    #[param(default = "lever")]
    signal: Signal,
    clock: i32,
    raised: bool,
    disarmed: bool,
}

impl Spikes {
    fn jab(&self, world: &mut World, victim: ThingId) {
        if world.thing(victim).is_some_and(|it| it.is_creature() && !it.flies) {
            world.damage(victim, world.throw(self.damage), "piercing");
        }
    }

    /// Moves to where the clock says. Returns whether they have just risen.
    fn settle(&mut self, world: &mut World) -> bool {
        let raised = !self.disarmed && (self.clock + self.phase) % (self.up + self.down) < self.up;
        let moved = raised != self.raised;
        if moved {
            self.raised = raised;
            world.pose(if raised { "rise" } else { "fall" });
        }
        moved && raised
    }
}

impl DungeonObject for Spikes {
    fn z_level(&self) -> i32 {
        1
    }

    fn roles(&self) -> Vec<Role> {
        vec![Role::Obeys(self.signal.clone())]
    }

    fn presence(&self) -> Presence {
        if self.disarmed {
            Presence::NONE
        } else {
            Presence::NONE.harming(Whom::HERO | Whom::WALKERS)
        }
    }

    fn spawned(&mut self, world: &mut World) {
        self.settle(world);
    }

    fn turn_passed(&mut self, world: &mut World) {
        self.clock = (self.clock + 1) % (self.up + self.down);
        if self.settle(world)
            && let Some(victim) = world.creature_at(world.me().at)
        {
            self.jab(world, victim.id);
        }
    }

    fn entered(&mut self, world: &mut World, mover: ThingId) {
        if self.raised {
            self.jab(world, mover);
        }
    }

    fn signalled(&mut self, world: &mut World, _: &Signal, on: bool) {
        self.disarmed = on;
        if on {
            self.settle(world);
        }
    }
}
