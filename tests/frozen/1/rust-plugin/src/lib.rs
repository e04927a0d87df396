//! Every hook, and every type of parameter. Each hook says that it was called, with what.

use waydown_plugin::*;

/// Tells of all that happens to it.
#[derive(Behaviour)]
struct Diarist {
    turns: i32,
}

impl Monster for Diarist {
    fn z_level(&self) -> i32 {
        8
    }

    fn spawned(&mut self, world: &mut World) {
        let me = world.me();
        world.announce(format!("spawned {} with {} health", me.kind, me.max_health));
    }

    fn turn_passed(&mut self, world: &mut World) {
        self.turns += 1;
        if self.turns % 5 == 0 {
            world.announce(format!("diarist's turn {}", self.turns));
        }
    }

    fn moved(&mut self, world: &mut World, from: Pos) {
        world.say(format!("moved {}", from.distance(world.me().at)));
    }

    fn before_blow(&self, view: &View, blow: &mut Blow) {
        if blow.attacker == view.me().id {
            (blow.advantage, blow.damage) = (10_000, 3);
            blow.kind = "ink".into();
        }
    }

    fn hit(&mut self, world: &mut World, damage: Damage) {
        world.say(format!("hit for {} {}", damage.amount, damage.kind));
    }

    fn hurt(&mut self, world: &mut World, damage: Damage) {
        world.say(format!("hurt by {}", damage.kind));
    }

    fn died(&mut self, world: &mut World, killer: Option<ThingId>) {
        world.announce(format!("died by the hero: {}", killer == Some(ThingId::HERO)));
        world.spawn(Spawn::new("key", world.me().at));
    }
}

/// Takes one step, strikes a neighbour, and otherwise leaves it to another strategy.
#[derive(Behaviour)]
struct Edge {
    /// The other.
    #[param(default = "calm")]
    then: StrategyRef,
    has_stepped: bool,
}

impl Strategy for Edge {
    fn spawned(&mut self, world: &mut World) {
        world.face(world.me().id, Direction::West);
    }

    fn decide(&mut self, world: &mut World) -> Decision {
        match world.nearest_foe(1) {
            Some(foe) => Decision::Attack(foe.id),
            None if std::mem::replace(&mut self.has_stepped, true) => Decision::Ask(self.then),
            None => {
                let me = world.me();
                Some(me.facing).filter(|&it| world.can_enter(me.id, me.at.step(it))).into()
            }
        }
    }
}

/// Reads out its parameters when it is touched, and then lets the hero by.
#[derive(Behaviour)]
struct Plaque {
    /// A number.
    #[param(default = 3, min = 1, max = 9)]
    number: i32,
    /// A flag.
    #[param]
    flag: Option<bool>,
    /// Text.
    #[param(default = "words")]
    text: String,
    /// A roll.
    #[param(default = 2)]
    roll: Roll,
    /// A thing.
    #[param(default = "key")]
    thing: ThingRef,
    /// Things.
    #[param]
    things: Vec<ThingRef>,
    /// A status.
    #[param(default = "poison")]
    status: StatusRef,
    /// A sprite.
    #[param(default = "sparkle")]
    sprite: SpriteRef,
    /// A position.
    #[param]
    place: Option<Pos>,
    /// A route.
    #[param]
    route: Vec<Pos>,
    /// An area.
    #[param]
    area: Option<Area>,
    /// A direction.
    #[param]
    way: Option<Direction>,
    /// A signal.
    #[param(default = "read")]
    signal: Signal,
    is_read: bool,
}

impl DungeonObject for Plaque {
    fn z_level(&self) -> i32 {
        3
    }

    fn roles(&self) -> Vec<Role> {
        vec![Role::Opens, Role::Obeys(self.signal.clone())]
    }

    fn presence(&self) -> Presence {
        if self.is_read { Presence::NONE } else { Presence::SOLID.hiding(true) }
    }

    fn spawned(&mut self, world: &mut World) {
        world.light(world.me().id, 2, 0xff_d45e);
    }

    fn contact(&mut self, world: &mut World, mover: ThingId) -> Contact {
        if mover != ThingId::HERO || std::mem::replace(&mut self.is_read, true) {
            return Contact::AsDeclared;
        }
        let (me, roll) = (world.me(), world.throw(self.roll));
        world.announce(format!("read {} {:?} {} {roll}", self.number, self.flag, self.text));
        world.announce(format!(
            "placed {} {} {} {} {:?}",
            self.things.len(),
            self.place == Some(me.at),
            self.route.len(),
            self.area.is_some_and(|it| it.contains(me.at)),
            self.way,
        ));
        world.give(mover, &self.thing);
        world.afflict(mover, &self.status, Some(2));
        world.cure(mover, &self.status);
        world.show(me.at, &self.sprite);
        world.damage(me.id, 4, "wear");
        world.signal(&self.signal, true);
        Contact::Operate
    }

    fn entered(&mut self, world: &mut World, mover: ThingId) {
        world.say(format!("entered by {mover}"));
    }

    fn signalled(&mut self, world: &mut World, _: &Signal, on: bool) {
        world.announce(format!("signalled {on}"));
    }

    fn damaged(&mut self, world: &mut World, damage: Damage) {
        world.announce(format!("damaged by {} {}", damage.amount, damage.kind));
    }
}

/// A weapon whose blows always land.
#[derive(Behaviour)]
struct Quill;

impl DungeonObject for Quill {
    fn roles(&self) -> Vec<Role> {
        vec![Role::Arms(5)]
    }

    fn equipped(&mut self, world: &mut World, _: ThingId, on: bool) {
        world.announce(format!("equipped {on}"));
    }

    fn before_blow(&self, view: &View, blow: &mut Blow) {
        if view.me().bearer == Some(blow.attacker) {
            (blow.advantage, blow.strength, blow.damage) = (10_000, -1000, 5);
        }
    }

    fn bearer_hit(&mut self, world: &mut World, damage: Damage) {
        world.announce(format!("bearer hit for {}", damage.amount));
    }

    fn bearer_hurt(&mut self, world: &mut World, damage: Damage) {
        world.announce(format!("bearer hurt for {}", damage.amount));
    }
}

/// Throws two blots, and gains one more every hundred turns.
#[derive(Behaviour)]
struct Inkpot {
    used: i32,
}

impl DungeonObject for Inkpot {
    fn roles(&self) -> Vec<Role> {
        vec![Role::Aimed(5), Role::Damages(1)]
    }

    fn charges(&self) -> Option<i32> {
        Some(2 - self.used)
    }

    fn turn_passed(&mut self, world: &mut World) {
        self.used -= i32::from(self.used > 0 && world.turn() % 100 == 0);
    }

    fn target_area(&self, _: &View, _: ThingId, target: Pos) -> Vec<Pos> {
        vec![target]
    }

    fn used(&mut self, world: &mut World, _: ThingId, target: Pos) -> bool {
        let has_ink = self.used < 2;
        if has_ink {
            self.used += 1;
            world.bolt(target, "firebolt", 1, "blot");
        }
        has_ink
    }
}

export_plugin!(
    Plugin::new()
        .monster::<Diarist>()
        .strategy::<Edge>()
        .object::<Plaque>()
        .object::<Quill>()
        .object::<Inkpot>()
        .files(embed_pack!("pack"))
);
