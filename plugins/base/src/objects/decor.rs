use waydown_plugin::{
    Behaviour, Contact, Damage, DungeonObject, Presence, Role, Roll, Spawn, ThingId, ThingRef,
    Whom, World,
};

/// Furniture. It may stand in the way, hurt, or break to give up what it holds.
#[derive(Behaviour)]
pub struct Decor {
    /// Whether it stands in the way.
    #[param(default = false)]
    solid: bool,
    /// Whether a touch or a blast breaks it.
    #[param(default = false)]
    breaks: bool,
    /// Everything inside.
    #[param]
    holds: Vec<ThingRef>,
    /// If `holds` is empty, one of these may be inside.
    #[param]
    one_of: Vec<ThingRef>,
    /// How many in a hundred hold one of those.
    #[param(default = 25, min = 0, max = 100)]
    chance: i32,
    /// Damage for touching it.
    #[param(default = 0, min = 0, max = 1000)]
    hurts: Roll,
    /// The kind of that damage.
    #[param(default = "piercing")]
    kind: String,
    broken: bool,
}

impl Decor {
    fn can_break(&self) -> bool {
        !self.broken && (self.breaks || !self.holds.is_empty())
    }

    fn stings(&self) -> bool {
        self.hurts.high > 0 && !self.broken
    }

    fn shatter(&mut self, world: &mut World) {
        self.broken = true;
        world.pose("broken");
        let lucky = self.holds.is_empty() && world.chance(self.chance);
        let surprise = lucky.then(|| world.pick(&self.one_of)).flatten();
        for loot in self.holds.iter().chain(surprise) {
            world.spawn(Spawn::new(loot, world.me().at));
        }
    }

    /// Hurts or breaks. Returns whether it did either.
    fn touch(&mut self, world: &mut World, toucher: ThingId) -> bool {
        let stings = self.stings();
        if stings {
            world.damage(toucher, world.throw(self.hurts), &self.kind);
        }
        let shatters = toucher == ThingId::HERO && self.can_break();
        if shatters {
            self.shatter(world);
        }
        stings || shatters
    }
}

impl DungeonObject for Decor {
    fn z_level(&self) -> i32 {
        1
    }

    fn roles(&self) -> Vec<Role> {
        let stings = self.stings();
        self.holds
            .iter()
            .cloned()
            .map(Role::Holds)
            .chain(self.can_break().then_some(Role::Opens))
            .chain((!self.solid).then_some(Role::Underfoot))
            .chain(stings.then_some(Role::Hurts(self.hurts.low)))
            .chain(stings.then(|| Role::Deals(self.kind.clone())))
            .collect()
    }

    fn presence(&self) -> Presence {
        match (self.broken, self.solid, self.hurts.high > 0) {
            (true, ..) | (_, false, false) => Presence::NONE,
            (_, true, false) => Presence::SOLID,
            (_, true, true) => Presence::SOLID.harming(Whom::EVERYONE),
            (_, false, true) => Presence::NONE.harming(Whom::HERO | Whom::WALKERS),
        }
    }

    fn contact(&mut self, world: &mut World, mover: ThingId) -> Contact {
        if self.solid && self.touch(world, mover) { Contact::Operate } else { Contact::AsDeclared }
    }

    fn entered(&mut self, world: &mut World, mover: ThingId) {
        if world.thing(mover).is_some_and(|it| !it.flies) {
            self.touch(world, mover);
        }
    }

    fn damaged(&mut self, world: &mut World, _: Damage) {
        if self.can_break() {
            self.shatter(world);
        }
    }
}
