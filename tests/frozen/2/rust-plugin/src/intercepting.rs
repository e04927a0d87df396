//! Interception. What is changed depends on the kind or the amount, which a scenario chooses.

use waydown_plugin::*;

use crate::{name, tell};

fn words(view: &View, action: Action) -> String {
    match action {
        Action::Attack(it) => format!("Attack {}", name(view, it)),
        Action::Use(it, at) => format!("Use {} on {at}", name(view, it)),
        Action::Equip(it) => format!("Equip {}", name(view, it)),
        Action::Unequip(it) => format!("Unequip {}", name(view, it)),
        Action::Take(it) => format!("Take {}", name(view, it)),
        Action::Drop(it) => format!("Drop {}", name(view, it)),
        Action::Teleport(at) => format!("Teleport to {at}"),
        other => format!("{other:?}"),
    }
}

fn tell_of(world: &mut World, hook: &str, Damage { amount, kind, by, item, .. }: Damage) {
    tell(world, format!("{hook} {amount} {kind} by {by:?} with {}", name(world, item)));
}

macro_rules! intercept {
    () => {
        fn aura(&self) -> Option<i32> {
            self.aura
        }

        fn before_blow(&self, _: &View, blow: &mut Blow) {
            match blow.kind.as_str() {
                "feint" => blow.cancelled = true,
                "wild" => blow.advantage = -10_000,
                _ => blow.advantage = 10_000,
            }
        }

        fn before_damage(&mut self, world: &mut World, harm: &mut Harm) {
            let [from, to, with] =
                [harm.source, Some(harm.target), harm.item].map(|it| name(world, it));
            let Harm { amount, kind, by, .. } = &*harm;
            tell(world, format!("{amount} {kind} by {by:?} from {from} to {to} with {with}"));
            match harm.kind.as_str() {
                "raw" => (harm.amount, harm.kind) = (harm.amount + 2, "cooked".into()),
                "mirror" => harm.reflect(),
                "stray" => harm.target = world.acts_for(),
                "void" => harm.cancelled = true,
                _ if harm.by == Delivery::Blow => harm.amount = 4,
                _ => {}
            }
        }

        fn before_healing(&mut self, world: &mut World, healing: &mut Healing) {
            let [from, to, with] =
                [healing.source, Some(healing.target), healing.item].map(|it| name(world, it));
            tell(world, format!("healing {} from {from} to {to} with {with}", healing.amount));
            match healing.amount {
                5 => healing.target = world.acts_for(),
                7 => healing.cancelled = true,
                _ => healing.amount *= 2,
            }
        }

        fn before_status(&mut self, world: &mut World, dose: &mut Dose) {
            let [from, to] = [dose.source, Some(dose.target)].map(|it| name(world, it));
            let Dose { status, turns, by, .. } = &*dose;
            tell(world, format!("{status} for {turns} by {by:?} from {from} to {to}"));
            match dose.turns {
                7 => dose.cancelled = true,
                8 => dose.reflect(),
                9 => (dose.status, dose.turns) = ("ledger:blotted".into(), 30),
                _ => {}
            }
        }

        fn before_death(&mut self, world: &mut World, death: &mut Death) {
            let [victim, killer] = [Some(death.victim), death.killer].map(|it| name(world, it));
            tell(world, format!("{victim} dies of {} by {killer}", death.kind));
            death.prevent(6);
        }

        fn before_action(&mut self, world: &mut World, attempt: &mut Attempt) {
            let (actor, action) = (name(world, attempt.actor), words(world, attempt.action));
            tell(world, format!("{actor} tries {action}, forced {}", attempt.forced));
            match attempt.action {
                Action::Step(Direction::North) => attempt.cancelled = true,
                Action::Step(Direction::South) => attempt.action = Action::Step(Direction::East),
                Action::Slide(way, 5) => attempt.action = Action::Slide(way, 1),
                _ => {}
            }
        }

        fn missed(&mut self, world: &mut World, miss: Miss) {
            let [attacker, defender] = [miss.attacker, miss.defender].map(|it| name(world, it));
            tell(world, format!("{attacker} missed {defender}, evaded {}", miss.evaded));
        }
    };
}

/// Meddles in what happens to its wearer.
#[derive(Behaviour)]
pub struct Amulet {
    /// And to others within this.
    #[param(min = 0, max = 9)]
    aura: Option<i32>,
}

impl DungeonObject for Amulet {
    intercept!();

    fn bearer_hit(&mut self, world: &mut World, damage: Damage) {
        tell_of(world, "bearer hit", damage);
    }

    fn bearer_hurt(&mut self, world: &mut World, damage: Damage) {
        tell_of(world, "bearer hurt", damage);
    }
}

/// Meddles in what happens to it.
#[derive(Behaviour)]
pub struct Guardian {
    /// And to others within this.
    #[param(min = 0, max = 9)]
    aura: Option<i32>,
}

impl Monster for Guardian {
    intercept!();

    fn hit(&mut self, world: &mut World, damage: Damage) {
        tell_of(world, "hit", damage);
    }

    fn hurt(&mut self, world: &mut World, damage: Damage) {
        tell_of(world, "hurt", damage);
    }
}

/// For a status: walks east, whatever its strategy would do.
#[derive(Behaviour)]
pub struct Trance;

impl Monster for Trance {
    fn before_decision(&mut self, world: &mut World) -> Option<Decision> {
        let me = world.me();
        let is_free = world.can_enter(me.id, me.at.step(Direction::East));
        is_free.then_some(Decision::Step(Direction::East))
    }

    fn ended(&mut self, world: &mut World, ran_out: bool) {
        tell(world, format!("ran out {ran_out}"));
    }
}
