use waydown_plugin::{
    Behaviour, DungeonObject, Presence, Role, Roll, Signal, ThingId, Whom, World,
};

use super::logic::Logic;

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
    /// In place of `signal`: they stay down while all of these are on.
    #[param]
    all_of: Vec<Signal>,
    /// And while at least one of these is.
    #[param]
    any_of: Vec<Signal>,
    /// And while none of these is.
    #[param]
    none_of: Vec<Signal>,
    clock: i32,
    raised: bool,
    disarmed: bool,
}

const KIND: &str = "piercing";

impl Spikes {
    fn logic(&self) -> Logic<'_> {
        Logic { all_of: &self.all_of, any_of: &self.any_of, none_of: &self.none_of }
    }

    fn are_up_in(&self, turns: i32) -> bool {
        !self.disarmed && (self.clock + turns + self.phase) % (self.up + self.down) < self.up
    }

    fn jab(&self, world: &mut World, victim: ThingId) {
        if world.thing(victim).is_some_and(|it| it.is_creature() && !it.flies) {
            world.damage(victim, world.throw(self.damage), KIND);
        }
    }

    /// Moves to where the clock says. Returns whether they have just risen.
    fn settle(&mut self, world: &mut World) -> bool {
        let raised = self.are_up_in(0);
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
        // Whoever steps on them is still there when the turn ends, so crossing takes two turns down.
        let roles = [
            self.logic().is_empty().then(|| Role::Obeys(self.signal.clone())),
            Some(Role::Underfoot),
            (self.damage.high > 0).then(|| Role::Deals(KIND.into())),
            ((self.are_up_in(0) || self.are_up_in(1)) && !self.logic().holds_at_first())
                .then_some(Role::Hurts(self.damage.low)),
            (self.down >= 2).then_some(Role::Lapses),
        ];
        roles.into_iter().flatten().chain(self.logic().roles(Role::Obeys)).collect()
    }

    fn presence(&self) -> Presence {
        if self.disarmed {
            Presence::NONE
        } else {
            Presence::NONE.harming(Whom::HERO | Whom::WALKERS)
        }
    }

    fn spawned(&mut self, world: &mut World) {
        self.disarmed |= !self.logic().is_empty() && self.logic().holds(world);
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
        self.disarmed = if self.logic().is_empty() { on } else { self.logic().holds(world) };
        if self.disarmed {
            self.settle(world);
        }
    }
}
