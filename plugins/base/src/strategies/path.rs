use waydown_plugin::{Behaviour, Decision, Pos, Strategy, World};

/// Leads the hero to a target. It waits where she can see it, and catches up if she gets ahead.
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
        let is_with_hero = |at: Pos| at.distance(hero.at) <= self.lead && world.sees(at, hero.at);
        let catches_up =
            |at: Pos| !is_with_hero(me.at) && at.distance(hero.at) < me.at.distance(hero.at);
        world
            .step_toward(target)
            .filter(|&step| is_with_hero(me.at.step(step)) || catches_up(me.at.step(step)))
            .into()
    }
}
