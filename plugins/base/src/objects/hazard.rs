use waydown_plugin::{
    Behaviour, Delivery, DungeonObject, Presence, Role, Roll, StatusRef, ThingId, Whom, World,
};

/// Webs, caltrops and the like: it harms whoever comes into it, and may fade.
#[derive(Behaviour)]
pub struct Hazard {
    /// Damage for coming into it.
    #[param(default = 0, min = 0, max = 1000)]
    damage: Roll,
    /// The kind of that damage.
    #[param(default = "piercing")]
    kind: String,
    /// What she gets too.
    #[param]
    status: Option<StatusRef>,
    /// Turns until it fades. Without this, it stays.
    #[param(min = 1, max = 1000)]
    lasts: Option<Roll>,
    /// Whether its first victim uses it up.
    #[param(default = false)]
    once: bool,
    /// Whether it fills the air, and so reaches fliers too.
    #[param(default = false)]
    airborne: bool,
    /// Whether it stops sight.
    #[param(default = false)]
    opaque: bool,
    turns_left: Option<i32>,
}

impl Hazard {
    fn is_harmful(&self) -> bool {
        self.damage.high > 0 || self.status.is_some()
    }
}

impl DungeonObject for Hazard {
    fn z_level(&self) -> i32 {
        if self.airborne { 11 } else { 3 }
    }

    fn roles(&self) -> Vec<Role> {
        let wounds = self.damage.high > 0;
        let roles = [
            wounds.then_some(Role::Hurts(self.damage.low)),
            wounds.then(|| Role::Deals(self.kind.clone())),
            self.status.clone().map(Role::Afflicts),
            self.lasts.map(|_| Role::Lapses),
            (!self.airborne).then_some(Role::Underfoot),
        ];
        roles.into_iter().flatten().collect()
    }

    fn presence(&self) -> Presence {
        let victims = if self.airborne { Whom::EVERYONE } else { Whom::HERO | Whom::WALKERS };
        Presence::NONE
            .harming(if self.is_harmful() { victims } else { Whom::NOBODY })
            .hiding(self.opaque)
    }

    fn spawned(&mut self, world: &mut World) {
        self.turns_left = self.lasts.map(|it| world.throw(it));
        if let Some(victim) =
            world.creature_at(world.me().at).filter(|_| world.me().owner.is_some())
        {
            self.entered(world, victim.id);
        }
    }

    fn entered(&mut self, world: &mut World, mover: ThingId) {
        if !self.is_harmful() || world.thing(mover).is_none_or(|it| it.flies && !self.airborne) {
            return;
        }
        world.damage_by(Delivery::Terrain, mover, world.throw(self.damage), &self.kind);
        self.status.iter().for_each(|status| world.afflict(mover, status, None));
        if self.once {
            world.remove(world.me().id);
        }
    }

    fn turn_passed(&mut self, world: &mut World) {
        self.turns_left = self.turns_left.map(|it| it - 1);
        if self.turns_left.is_some_and(|it| it <= 0) {
            world.remove(world.me().id);
        }
    }
}
