//! The traits of objects, monsters and strategies. Every method but a strategy's decision has a default.

use crate::interface::HookCode;
use crate::shared_hooks::{interceptions, listening};
use crate::{
    Attempt, Behaviour, Blow, Choice, Damage, Death, Direction, Dose, Event, Harm, Healing, Miss,
    Pos, Presence, Role, Signal, StrategyRef, ThingId, View, World, default_z,
};

/// What an object says to someone who tries to enter its tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Contact {
    /// Let [`DungeonObject::presence`] decide.
    AsDeclared,
    /// The mover enters.
    Enter,
    /// The mover stays, and loses no time.
    Refuse,
    /// The mover stays, and has spent its turn on the object.
    Operate,
}

/// What a monster does with its turn, after any effects that the strategy queued.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Decision {
    /// Nothing more.
    Wait,
    /// Step, or attack a foe that stands there.
    Step(Direction),
    /// Attack a creature on the next tile.
    Attack(ThingId),
    /// Let another strategy decide.
    Ask(StrategyRef),
}

/// The step if there is one, or else waiting.
impl From<Option<Direction>> for Decision {
    fn from(step: Option<Direction>) -> Self {
        step.map_or(Self::Wait, Self::Step)
    }
}

/// How a fixture, trap, item or ability acts. An ability hears what equipment does.
#[allow(unused_variables)]
pub trait DungeonObject: Behaviour {
    /// The drawing order, unless YAML sets one. [`default_z`] has the usual ones.
    fn z_level(&self) -> i32 {
        default_z::OBJECT
    }

    /// What it is for. Asked when it is made.
    fn roles(&self) -> Vec<Role> {
        Vec::new()
    }

    /// Whom it blocks or harms, and whether it stops sight. Asked again after every call.
    fn presence(&self) -> Presence {
        Presence::NONE
    }

    /// The uses that an item has left, if it counts them. Asked again after every call.
    fn charges(&self) -> Option<i32> {
        None
    }

    /// It has come into the game.
    fn spawned(&mut self, world: &mut World) {}

    /// A turn has passed, on the floor or in a bag.
    fn turn_passed(&mut self, world: &mut World) {
        world.leave_unheard::<Self>(HookCode::TurnPassed);
    }

    /// `mover` tries to step onto its tile.
    fn contact(&mut self, world: &mut World, mover: ThingId) -> Contact {
        world.leave_unheard::<Self>(HookCode::Contact);
        Contact::AsDeclared
    }

    /// `mover` has arrived on its tile, by a step or otherwise.
    fn entered(&mut self, world: &mut World, mover: ThingId) {
        world.leave_unheard::<Self>(HookCode::Entered);
    }

    /// A signal named in its [`roles`](Self::roles) has turned on or off.
    fn signalled(&mut self, world: &mut World, signal: &Signal, on: bool) {
        world.leave_unheard::<Self>(HookCode::Signal);
    }

    /// Damage has reached it. Objects have no health: it decides what that means.
    fn damaged(&mut self, world: &mut World, damage: Damage) {
        world.leave_unheard::<Self>(HookCode::Hurt);
    }

    /// As an item: `user` uses it on `target`, which is her own tile unless it is [`Role::Aimed`].
    /// Return `false` if nothing came of it, so that it costs neither the turn nor the item.
    /// If it [asks](World::ask), those are spent only once [`chosen`](Self::chosen) returns `true`.
    fn used(&mut self, world: &mut World, user: ThingId, target: Pos) -> bool {
        false
    }

    /// As an item: the tiles that using it on `target` would affect. Aiming shows them.
    fn target_area(&self, view: &View, user: ThingId, target: Pos) -> Vec<Pos> {
        vec![target]
    }

    /// As an item: `bearer` has put it on or taken it off.
    fn equipped(&mut self, world: &mut World, bearer: ThingId, on: bool) {
        world.leave_unheard::<Self>(HookCode::Equipped);
    }

    /// As equipment: its bearer is about to strike or be struck. The odds on screen ask this too.
    fn before_blow(&self, view: &View, blow: &mut Blow) {
        view.leave_unheard::<Self>(HookCode::BeforeBlow);
    }

    /// As equipment: its bearer's blow did damage.
    fn bearer_hit(&mut self, world: &mut World, damage: Damage) {
        world.leave_unheard::<Self>(HookCode::BearerHit);
    }

    /// As equipment: its bearer was hurt and lives.
    fn bearer_hurt(&mut self, world: &mut World, damage: Damage) {
        world.leave_unheard::<Self>(HookCode::BearerHurt);
    }

    /// As an item or ability: `taker` has taken it, or been given it.
    fn taken(&mut self, world: &mut World, taker: ThingId) {
        world.leave_unheard::<Self>(HookCode::Taken);
    }

    /// As an item: `dropper` has dropped it, or died with it.
    fn dropped(&mut self, world: &mut World, dropper: ThingId) {
        world.leave_unheard::<Self>(HookCode::Dropped);
    }

    /// As an item with [`charges`](Self::charges): it is given more, or drained if `amount` is negative.
    fn recharged(&mut self, world: &mut World, amount: i32) {
        world.leave_unheard::<Self>(HookCode::Recharged);
    }

    interceptions!();
    listening!();
}

/// Something that a monster does besides choosing its move. A monster or a status may list several.
#[allow(unused_variables)]
pub trait Monster: Behaviour {
    /// The drawing order, unless YAML sets one. [`default_z`] has the usual ones.
    fn z_level(&self) -> i32 {
        default_z::MONSTER
    }

    /// The signals that it [obeys](Role::Obeys), and what makes it hard to kill: [`Role::Guards`] for
    /// what comes off every blow that it takes, and [`Role::Heals`] for what it regains on every turn.
    fn roles(&self) -> Vec<Role> {
        Vec::new()
    }

    /// It has come into the game, or gained the status that has this behaviour.
    fn spawned(&mut self, world: &mut World) {}

    /// A turn has passed.
    fn turn_passed(&mut self, world: &mut World) {
        world.leave_unheard::<Self>(HookCode::TurnPassed);
    }

    /// It has left the tile `from`.
    fn moved(&mut self, world: &mut World, from: Pos) {
        world.leave_unheard::<Self>(HookCode::Moved);
    }

    /// It is about to strike or be struck. The odds on screen ask this too.
    fn before_blow(&self, view: &View, blow: &mut Blow) {
        view.leave_unheard::<Self>(HookCode::BeforeBlow);
    }

    /// Its blow did damage.
    fn hit(&mut self, world: &mut World, damage: Damage) {
        world.leave_unheard::<Self>(HookCode::Hit);
    }

    /// It was hurt and lives.
    fn hurt(&mut self, world: &mut World, damage: Damage) {
        world.leave_unheard::<Self>(HookCode::Hurt);
    }

    /// It has died, and is now a corpse.
    fn died(&mut self, world: &mut World, killer: Option<ThingId>) {}

    /// The hero, who is not its foe, walks into it. With [`Contact::AsDeclared`] they change places.
    /// So they do without asking when she explores, or tries twice where there is no way round.
    fn contact(&mut self, world: &mut World, mover: ThingId) -> Contact {
        world.leave_unheard::<Self>(HookCode::Contact);
        Contact::AsDeclared
    }

    /// A signal that it [obeys](Role::Obeys) has turned on or off.
    fn signalled(&mut self, world: &mut World, signal: &Signal, on: bool) {
        world.leave_unheard::<Self>(HookCode::Signal);
    }

    /// The status that has this behaviour has run out, or else been cured.
    fn ended(&mut self, world: &mut World, ran_out: bool) {
        world.leave_unheard::<Self>(HookCode::Ended);
    }

    /// Its strategy is about to be asked. The first decision from here takes that one's place, as
    /// sleep or fear would. It cannot be [`Decision::Ask`]. The hero has no strategy.
    fn before_decision(&mut self, world: &mut World) -> Option<Decision> {
        world.leave_unheard::<Self>(HookCode::BeforeDecision);
        None
    }

    interceptions!();
    listening!();
}

/// How a monster chooses its move.
#[allow(unused_variables)]
pub trait Strategy: Behaviour {
    /// The monster has come into the game.
    fn spawned(&mut self, world: &mut World) {}

    /// What the monster does with this turn.
    fn decide(&mut self, world: &mut World) -> Decision;

    listening!();
}
