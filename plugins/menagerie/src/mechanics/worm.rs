//! A long worm: several creatures that move as one, and can be cut in two.
//!
//! Each segment's owner is the part in front of it. That is all the state there is, so nothing goes
//! stale when a part is killed, pushed, teleported or transformed.

use waydown_plugin::{
    Behaviour, Decision, Monster, Pos, Spawn, Thing, ThingId, ThingRef, View, World,
};

/// The segment behind `part`, which is or just was on `at`.
fn behind<'call>(view: &View<'call>, part: ThingId, at: Pos) -> Option<Thing<'call>> {
    let mut near = at.neighbours().into_iter().filter_map(|at| view.creature_at(at));
    near.find(|it| it.owner == Some(part) && view.has_tag(it.id, "segment"))
}

/// All the segments behind this thing, nearest first.
fn body<'call>(view: &View<'call>) -> Vec<Thing<'call>> {
    std::iter::successors(Some(view.me()), |it| behind(view, it.id, it.at)).skip(1).collect()
}

/// Draws the next segment onto the tile that this part has left. That one then draws the next.
fn pull(world: &mut World, from: Pos) {
    if let Some(next) = behind(world, world.me().id, from)
        && world.can_enter(next.id, from)
        && let Some(direction) = next.at.direction_to(from)
    {
        world.step(next.id, direction);
    }
}

/// Has a body that follows it, and that dies with it.
#[derive(Behaviour)]
pub struct WormHead {
    /// What its body is made of. It needs the tag `segment`.
    #[param(default = "worm-segment")]
    segment: ThingRef,
    /// How many it begins with, if there is room.
    #[param(default = 5, min = 0, max = 16)]
    length: i32,
}

impl Monster for WormHead {
    fn spawned(&mut self, world: &mut World) {
        let me = world.me();
        let (mut last, mut tiles) = (me.id, vec![me.at]);
        for index in 0..self.length as usize {
            let is_free = |at: &Pos| world.is_safe(me.id, *at) && !tiles.contains(at);
            let free: Vec<_> = tiles[index].neighbours().into_iter().filter(is_free).collect();
            let Some(&at) = world.pick(&free) else { break };
            last = world.spawn(Spawn::new(&self.segment, at).side(me.side).owner(last));
            tiles.push(at);
        }
    }

    fn moved(&mut self, world: &mut World, from: Pos) {
        pull(world, from);
    }

    // In a dead end it turns about: head and tail change places, and the rest face the other way.
    fn before_decision(&mut self, world: &mut World) -> Option<Decision> {
        let (me, body) = (world.me(), body(world));
        let is_way = |at| {
            world.can_enter(me.id, at) || world.creature_at(at).is_some_and(|it| it.side != me.side)
        };
        let is_stuck = |at: Pos| !at.neighbours().into_iter().any(is_way);
        let (tail, rest) = body.split_last()?;
        if !is_stuck(me.at) || is_stuck(tail.at) {
            return None;
        }
        world.swap(me.id, tail.id);
        let mut ahead = me.id;
        for segment in rest.iter().rev().chain([tail]) {
            world.set_owner(segment.id, Some(ahead));
            ahead = segment.id;
        }
        Some(Decision::Wait)
    }

    fn died(&mut self, world: &mut World, _: Option<ThingId>) {
        for segment in body(world) {
            world.kill(segment.id, "physical");
        }
    }
}

/// Follows the part in front, which needs the tag `worm`. Cut off, it grows a head, or dies if alone.
#[derive(Behaviour)]
pub struct WormSegment {
    /// What it then becomes. Give that a `length` of 0.
    #[param]
    head: ThingRef,
}

impl Monster for WormSegment {
    fn moved(&mut self, world: &mut World, from: Pos) {
        pull(world, from);
    }

    fn turn_passed(&mut self, world: &mut World) {
        let me = world.me();
        let ahead = me.owner.and_then(|id| world.thing(id)).filter(Thing::is_creature);
        if ahead.is_some_and(|it| it.at.distance(me.at) == 1 && world.has_tag(it.id, "worm")) {
            return;
        }
        if behind(world, me.id, me.at).is_some() {
            world.say("The severed half writhes, and grows a mouth!");
            world.transform(me.id, &self.head);
        } else {
            world.kill(me.id, "physical");
        }
    }
}
