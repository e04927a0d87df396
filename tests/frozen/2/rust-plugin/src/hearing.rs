//! Events, and the hooks that need no range.

use waydown_plugin::*;

use crate::{name, tell};

fn words(view: &View, event: Event) -> String {
    let (of, or_nobody) = (|id: ThingId| name(view, id), |id: Option<ThingId>| name(view, id));
    match event {
        Event::Moved { mover, from, .. } => format!("{} moved from {from}", of(mover)),
        Event::Attacked { attacker, defender, damage, .. } => {
            format!("{} attacked {} for {damage}", of(attacker), of(defender))
        }
        Event::Damaged { source, target, amount, kind, .. } => {
            format!("{} did {amount} {kind} to {}", or_nobody(source), of(target))
        }
        Event::Healed { target, amount, .. } => format!("{} healed {amount}", of(target)),
        Event::Status { target, status, gained, .. } => {
            format!("{} has {status} {gained}", of(target))
        }
        Event::Died { victim, killer, .. } => {
            format!("{} killed {}", or_nobody(killer), of(victim))
        }
        Event::Spawned { thing, .. } => format!("{} spawned", of(thing)),
        Event::Removed { thing, at, .. } => format!("{} is left on {at}", of(thing)),
        Event::Operated { actor, target, .. } => format!("{} operated {}", of(actor), of(target)),
        Event::Took { taker, item, .. } => format!("{} took {}", of(taker), of(item)),
        Event::Dropped { dropper, item, .. } => format!("{} dropped {}", of(dropper), of(item)),
        Event::Equipped { bearer, item, on, .. } => {
            format!("{} wears {} {on}", of(bearer), of(item))
        }
        Event::Used { user, item, kind, at, .. } => {
            format!("{} used {}, a {kind}, on {at}", of(user), of(item))
        }
        Event::Signal { sender, name, on, .. } => format!("{} sent {name} {on}", of(sender)),
        Event::Variable { holder, name, change, .. } => {
            format!("{name} of {} changed by {change}", or_nobody(holder))
        }
        Event::Transformed { thing, .. } => format!("{} is transformed", of(thing)),
        Event::Terrain { at, terrain, gained, .. } => format!("{at} has {terrain} {gained}"),
        Event::Noise { at, loudness, .. } => format!("noise of {loudness} on {at}"),
        Event::Awareness { monster, .. } => {
            format!("{} is {:?}", of(monster), view.awareness(monster))
        }
        _ => "something new".to_owned(),
    }
}

macro_rules! listen {
    () => {
        fn hearing(&self) -> Option<i32> {
            Some(self.range)
        }

        fn heard(&mut self, world: &mut World, event: Event) {
            let line = words(world, event);
            tell(world, line);
        }

        fn arrived(&mut self, world: &mut World) {
            self.levels.push(world.depth());
            tell(world, format!("arrived at {:?}", self.levels));
        }

        fn leaving(&mut self, world: &mut World) {
            tell(world, format!("leaving {:?}", self.levels));
        }
    };
}

/// Repeats what it hears.
#[derive(Behaviour)]
pub struct Ear {
    /// How far it hears.
    #[param(default = 8, min = 0, max = 20)]
    range: i32,
    levels: Vec<u32>,
    charges: i32,
}

impl DungeonObject for Ear {
    listen!();

    fn charges(&self) -> Option<i32> {
        Some(self.charges)
    }

    fn recharged(&mut self, world: &mut World, amount: i32) {
        self.charges += amount;
        tell(world, format!("recharged by {amount}"));
    }

    fn taken(&mut self, world: &mut World, taker: ThingId) {
        tell(world, format!("taken by {}", name(world, taker)));
    }

    fn dropped(&mut self, world: &mut World, dropper: ThingId) {
        tell(world, format!("dropped by {}", name(world, dropper)));
    }
}

/// Repeats what it hears.
#[derive(Behaviour)]
pub struct Gossip {
    /// How far it hears.
    #[param(default = 8, min = 0, max = 20)]
    range: i32,
    levels: Vec<u32>,
}

impl Monster for Gossip {
    listen!();
}

/// Stands still, and repeats what it hears.
#[derive(Behaviour)]
pub struct Eavesdrop {
    /// How far it hears.
    #[param(default = 8, min = 0, max = 20)]
    range: i32,
    levels: Vec<u32>,
}

impl Strategy for Eavesdrop {
    listen!();

    fn decide(&mut self, _: &mut World) -> Decision {
        Decision::Wait
    }
}
