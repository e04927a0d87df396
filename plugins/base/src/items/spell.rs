use waydown_plugin::{
    Behaviour, DungeonObject, Pos, Role, Roll, SpriteRef, StatusRef, ThingId, View, World,
};

use crate::surroundings::is_fixture;

/// Shoots a bolt that never misses, a few times.
#[derive(Behaviour)]
pub struct Spell {
    /// Damage for each bolt.
    #[param(default = [5, 9], min = 0, max = 1000)]
    damage: Roll,
    /// The kind of that damage.
    #[param(default = "fire")]
    kind: String,
    /// What each victim gets.
    #[param]
    status: Option<StatusRef>,
    /// How far each victim slides.
    #[param(default = 0, min = 0, max = 8)]
    push: i32,
    /// Whether it goes through everyone on the way, and not only to the first.
    #[param(default = false)]
    pierces: bool,
    /// How far it reaches.
    #[param(default = 7, min = 1, max = 8)]
    range: i32,
    /// How many times it can be cast, unless it is an ability.
    #[param(default = 3, min = 1, max = 99)]
    charges: i32,
    /// What flies.
    #[param(default = "firebolt")]
    bolt: SpriteRef,
    cast: i32,
}

/// The tiles that a missile from this item crosses, of those in sight.
pub fn flight(view: &View, target: Pos, pierces: bool) -> Vec<Pos> {
    let from = view.me().at;
    let mut flight: Vec<Pos> = from.line_to(target).filter(|&at| view.sees(from, at)).collect();
    if let Some(first_hit) = flight
        .iter()
        .position(|&at| !pierces && view.creature_at(at).is_some_and(|it| !it.disguised))
    {
        flight.truncate(first_hit + 1);
    }
    flight
}

impl Spell {
    fn crumble_if_spent(&self, world: &mut World) {
        if self.cast >= self.charges {
            let me = world.me();
            world.say(format!("The {} crumbles.", me.name));
            world.remove(me.id);
        }
    }
}

impl DungeonObject for Spell {
    fn roles(&self) -> Vec<Role> {
        let hinders = self.status.is_some() || self.push > 0;
        [Role::Aimed(self.range), Role::Damages(self.damage.mean()), Role::FullyDeclared]
            .into_iter()
            .chain(hinders.then_some(Role::Hinders))
            .chain((self.damage.high > 0).then(|| Role::Deals(self.kind.clone())))
            .chain(self.status.clone().map(Role::Afflicts))
            .collect()
    }

    fn charges(&self) -> Option<i32> {
        Some((self.charges - self.cast).max(0))
    }

    fn recharged(&mut self, world: &mut World, amount: i32) {
        self.cast = (self.cast - amount).max(0);
        self.crumble_if_spent(world);
    }

    fn target_area(&self, view: &View, _: ThingId, target: Pos) -> Vec<Pos> {
        flight(view, target, self.pierces)
    }

    fn used(&mut self, world: &mut World, user: ThingId, target: Pos) -> bool {
        let (me, area) = (world.me(), self.target_area(world, user, target));
        let Some(&end) = area.last() else {
            world.say("Aim it at something else.");
            return false;
        };
        self.cast += i32::from(!me.is_ability);
        world.bolt(end, &self.bolt, 0, "");
        for &at in area.iter().filter(|_| self.damage.high > 0) {
            world.damage_terrain(at, self.damage.mean(), &self.kind);
        }

        let fixture = world
            .things_at(end)
            .into_iter()
            .rfind(is_fixture)
            .filter(|_| world.creature_at(end).is_none());
        // The farthest first, so that those behind make room for those who slide.
        let creatures = area
            .iter()
            .rev()
            .filter_map(|&at| world.creature_at(at))
            .filter(|it| !it.disguised || it.at == end);
        for victim in fixture.into_iter().chain(creatures).collect::<Vec<_>>() {
            world.damage(victim.id, world.throw(self.damage), &self.kind);
            if !victim.is_creature() {
                continue;
            }
            self.status.iter().for_each(|status| world.afflict(victim.id, status, None));
            if let Some(direction) = me.at.direction_to(victim.at) {
                world.push(victim.id, direction, self.push);
            }
        }
        self.crumble_if_spent(world);
        true
    }
}
