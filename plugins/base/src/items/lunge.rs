use waydown_plugin::{Behaviour, Blow, DungeonObject, Event, Role, View, World};

use crate::surroundings::foe_at;

/// While it is wielded, a step straight toward a foe two tiles away also strikes that foe.
#[derive(Behaviour)]
pub struct Lunge {
    /// Added to the damage of that blow.
    #[param(default = 3, min = 0, max = 1000)]
    bonus: i32,
    /// The turn of the last lunge.
    lunged_on: Option<u32>,
}

impl DungeonObject for Lunge {
    fn roles(&self) -> Vec<Role> {
        vec![Role::Arms(1), Role::FullyDeclared]
    }

    fn hearing(&self) -> Option<i32> {
        Some(1)
    }

    fn heard(&mut self, world: &mut World, event: Event) {
        let me = world.me();
        let Event::Moved { mover, from, .. } = event else { return };
        let is_step = me.equipped && me.bearer == Some(mover) && from.distance(me.at) == 1;
        let Some((bearer, way)) =
            world.thing(mover).zip(from.direction_to(me.at)).filter(|_| is_step)
        else {
            return;
        };
        let foe = foe_at(world, bearer.side, me.at.step(way));
        if let Some(foe) = foe.filter(|_| self.lunged_on != Some(world.turn())) {
            self.lunged_on = Some(world.turn());
            world.attack(mover, foe.id);
        }
    }

    fn before_blow(&self, view: &View, blow: &mut Blow) {
        if self.lunged_on == Some(view.turn()) && view.acts_for() == blow.attacker && !blow.riposte
        {
            blow.damage += self.bonus;
        }
    }
}
