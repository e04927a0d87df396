//! A module: state, parameters, lists and texts in both directions, across 32-bit tables.

use waydown_plugin::*;

/// Counts its turns, takes the edge off damage, and asks whoever walks into it.
#[derive(Behaviour)]
struct Orbit {
    /// Turns between calls.
    #[param(default = 4, min = 1, max = 20)]
    period: i32,
    /// What it sends when it is answered.
    #[param]
    sends: Vec<Signal>,
    turns: u64,
    angle: f64,
}

impl Monster for Orbit {
    fn turn_passed(&mut self, world: &mut World) {
        (self.turns, self.angle) = (self.turns + 1, self.angle + 0.1);
        if self.turns % self.period as u64 == 0 {
            world.announce(format!("Orbit {} is at {}.", self.turns, self.angle));
        }
    }

    fn before_damage(&mut self, world: &mut World, harm: &mut Harm) {
        if harm.target == world.acts_for() {
            (harm.amount, harm.kind) = (harm.amount - 1, format!("dull {}", harm.kind));
        }
    }

    fn hearing(&self) -> Option<i32> {
        Some(0)
    }

    fn heard(&mut self, world: &mut World, event: Event) {
        if let Event::Damaged { amount, kind, .. } = event {
            world.announce(format!("It rings with {amount} {kind}."));
        }
    }

    fn contact(&mut self, world: &mut World, _: ThingId) -> Contact {
        let me = world.me();
        let is_brass = world.has_tag(me.id, "brass");
        let wind = PromptOption::new("Wind it").role(Role::Heals(1));
        let text = format!("{} on {}, brass {is_brass}.", me.name, me.at);
        world.ask(Prompt::new(text).topic("key").option("Leave").option(wind));
        Contact::Refuse
    }

    fn chosen(&mut self, world: &mut World, choice: Choice) -> bool {
        if (choice.topic, choice.index) == ("key", 1) {
            world.add_to_run_variable("windings", 2);
            world.damage(world.me().id, 4, "strain");
            self.sends.iter().for_each(|it| world.signal(it, true));
        }
        false
    }
}

/// One open hall, with a mark in its first corner.
#[derive(Behaviour)]
struct Dome;

impl Generator for Dome {
    fn generate(&mut self, level: &mut Draft) {
        let area = level.area();
        area.tiles().for_each(|at| level.dig(at));
        level.add_room(area);
        level.lay(area.min, "stars");
    }
}

export_plugin!(Plugin::new().monster::<Orbit>().generator::<Dome>().files(embed_pack!("pack")));
