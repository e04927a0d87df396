//! Shattered Pixel Dungeon's boomerang: an item that leaves the bag, and comes back by itself.

use waydown_plugin::*;

const KIND: &str = "physical";

/// Strikes the first creature in its way, and hangs there until it flies back.
#[derive(Behaviour)]
pub struct Boomerang {
    /// What it does, each way.
    #[param(default = [3, 6], min = 1, max = 999)]
    damage: Roll,
    /// How far it can be thrown.
    #[param(default = 6, min = 1, max = 8)]
    range: i32,
    /// How long it is away, the turn of the throw included.
    #[param(default = 3, min = 1, max = 20)]
    turns: i32,
    /// What is seen to fly.
    #[param(default = "flying-boomerang")]
    missile: SpriteRef,
    thrower: Option<ThingId>,
    /// The tiles that it crosses on its way back.
    way: Vec<Pos>,
    waited: i32,
}

impl Boomerang {
    fn fly_back(&mut self, world: &mut World, thrower: ThingId) {
        let me = world.me();
        let way = self.way.iter().take_while(|&&at| world.tile(at) == Tile::Floor);
        let mut end = me.at;
        for at in way.copied().collect::<Vec<_>>() {
            end = at;
            world.show(at, &self.missile);
            match world.creature_at(at) {
                Some(it) if it.id == thrower => break,
                Some(it) => world.damage(it.id, world.throw(self.damage), KIND),
                None => {}
            }
        }
        world.pose("idle");
        world.teleport(me.id, end);
        match world.creature_at(end) {
            Some(it) if it.id == thrower => world.take(thrower, me.id),
            _ => world.say(format!("The {} flies back, and falls.", me.name)),
        }
    }
}

impl DungeonObject for Boomerang {
    fn roles(&self) -> Vec<Role> {
        vec![Role::Aimed(self.range), Role::Damages(self.damage.mean()), Role::Deals(KIND.into())]
    }

    fn target_area(&self, view: &View, user: ThingId, target: Pos) -> Vec<Pos> {
        let line: Vec<_> = view.me().at.line_to(target).collect();
        let is_clear = |&&at: &&Pos| view.can_enter(user, at) && view.sees(view.me().at, at);
        let clear = line.iter().take_while(is_clear).count();
        let is_foe = |&at: &Pos| view.creature_at(at).is_some() && view.sees(view.me().at, at);
        line[..clear + usize::from(line.get(clear).is_some_and(is_foe))].to_vec()
    }

    fn used(&mut self, world: &mut World, user: ThingId, target: Pos) -> bool {
        let (me, mut way) = (world.me(), self.target_area(world, user, target));
        let Some(end) = way.pop() else { return false };
        way.reverse();
        way.push(me.at);
        (self.thrower, self.way, self.waited) = (Some(user), way, 0);
        world.bolt(end, &self.missile, world.throw(self.damage), KIND);
        // It is the same item all along, so it keeps its variables.
        world.teleport(me.id, end);
        world.pose("spin");
        true
    }

    fn turn_passed(&mut self, world: &mut World) {
        self.waited += i32::from(self.thrower.is_some());
        if let Some(thrower) = self.thrower.take_if(|_| self.waited >= self.turns) {
            self.fly_back(world, thrower);
        }
    }

    fn taken(&mut self, world: &mut World, _: ThingId) {
        if self.thrower.take().is_some() {
            world.pose("idle");
        }
    }
}
