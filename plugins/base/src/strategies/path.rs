use waydown_plugin::{Behaviour, Decision, Pos, Strategy, World};

/// Leads the hero to a target, and waits when she falls behind.
#[derive(Behaviour)]
pub struct Path {
    /// Where it leads, if not to the way down.
    #[param]
    target: Option<Pos>,
    /// How far ahead it goes.
    #[param(default = 4, min = 1, max = 2048)]
    lead: i32,
    arrived: bool,
}

impl Strategy for Path {
    fn decide(&mut self, world: &mut World) -> Decision {
        let (me, hero) = (world.me(), world.hero());
        let Some(target) = self.target.or_else(|| Some(world.exit()?.at)) else {
            return Decision::Wait;
        };
        if me.at == target && !self.arrived {
            self.arrived = true;
            world.say(format!("{} has found the way.", me.name));
        }
        // Waiting just round a corner lets her see it again within a step or two.
        let hero_follows = me.at.distance(hero.at) < self.lead && world.sees(me.at, hero.at);
        world.step_toward(target).filter(|_| hero_follows).into()
    }
}
