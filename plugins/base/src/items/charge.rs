use waydown_plugin::{
    Behaviour, Direction, DungeonObject, Pos, Role, Roll, StatusRef, ThingId, View, World,
};

use crate::surroundings::foe_at;

const KIND: &str = "crushing";

/// Its user runs down a row or a column, strikes the first foe there and drives it back.
#[derive(Behaviour)]
pub struct Charge {
    /// How far.
    #[param(default = 4, min = 1, max = 8)]
    range: i32,
    /// How far the foe slides.
    #[param(default = 2, min = 0, max = 8)]
    push: i32,
    /// Damage to a foe that something stops short.
    #[param(default = [3, 5], min = 0, max = 1000)]
    slam: Roll,
    /// What such a foe gets.
    #[param(default = "stunned")]
    status: StatusRef,
}

fn line(from: Pos, way: Direction) -> impl Iterator<Item = Pos> {
    std::iter::successors(Some(from.step(way)), move |at| Some(at.step(way)))
}

impl DungeonObject for Charge {
    fn roles(&self) -> Vec<Role> {
        vec![
            Role::Aimed(self.range),
            Role::Damages(4 + self.slam.mean()),
            Role::Deals(KIND.into()),
            Role::FullyDeclared,
        ]
    }

    /// The safe tiles that she runs over, and the foe's.
    fn target_area(&self, view: &View, user: ThingId, target: Pos) -> Vec<Pos> {
        let Some(me) = view.thing(user) else { return Vec::new() };
        let is_straight = me.at.x == target.x || me.at.y == target.y;
        let Some(way) = me.at.direction_to(target).filter(|_| is_straight) else {
            return Vec::new();
        };
        let mut area = Vec::new();
        for at in line(me.at, way).take(me.at.distance(target) as usize) {
            if foe_at(view, me.side, at).is_some() {
                area.push(at);
                break;
            }
            if me.pinned || !view.is_safe(user, at) {
                break;
            }
            area.push(at);
        }
        area
    }

    fn used(&mut self, world: &mut World, user: ThingId, target: Pos) -> bool {
        let (area, from) = (self.target_area(world, user, target), world.me().at);
        let Some((&end, way)) = area.last().zip(from.direction_to(target)) else {
            world.say("A charge needs a clear row or column.");
            return false;
        };
        let foe = world.creature_at(end);
        world.push(user, way, area.len() as i32 - i32::from(foe.is_some()));
        let Some(foe) = foe else { return true };
        world.attack(user, foe.id);
        world.push(foe.id, way, self.push);
        if line(end, way).take(self.push as usize).any(|at| !world.can_enter(foe.id, at)) {
            world.show(end, "slam");
            world.damage(foe.id, world.throw(self.slam), KIND);
            world.afflict(foe.id, &self.status, None);
        }
        true
    }
}
