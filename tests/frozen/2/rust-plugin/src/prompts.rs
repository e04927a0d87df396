//! Prompts, from each of the three traits that can ask.

use waydown_plugin::*;

use crate::{name, tell};

fn wares(world: &View) -> Prompt {
    let stamp = PromptOption::new("A stamp").description("It is red.").sprite("key");
    Prompt::new("What will it be?")
        .topic("wares")
        .option(stamp.price("pence", 3).role(Role::Heals(2)))
        .option(PromptOption::new("A seal").shut("None is left."))
        .option("A place")
        .things(world.carried(ThingId::HERO).first().map(|it| it.id))
}

macro_rules! answer {
    () => {
        fn chosen(&mut self, world: &mut World, choice: Choice) -> bool {
            let Choice { topic, index, thing, at, .. } = choice;
            self.answers += 1;
            let thing = name(world, thing);
            tell(world, format!("answer {} is {topic} {index}, {thing} on {at}", self.answers));
            if (topic, index) == ("wares", 2) {
                let tiles = [world.hero().at, world.me().at];
                world.ask(Prompt::new("Where?").topic("place").tiles(tiles));
            }
            (topic, index) == ("wares", 0)
        }

        fn dismissed(&mut self, world: &mut World, topic: &str) {
            tell(world, format!("dismissed {topic}"));
        }
    };
}

/// Asks whoever walks into it.
#[derive(Behaviour)]
pub struct Desk {
    answers: i32,
}

impl DungeonObject for Desk {
    answer!();

    fn presence(&self) -> Presence {
        Presence::SOLID
    }

    fn contact(&mut self, world: &mut World, mover: ThingId) -> Contact {
        if mover == ThingId::HERO {
            world.ask(wares(world));
        }
        Contact::Operate
    }
}

/// Asks whoever walks into it.
#[derive(Behaviour)]
pub struct Teller {
    answers: i32,
}

impl Monster for Teller {
    answer!();

    fn contact(&mut self, world: &mut World, mover: ThingId) -> Contact {
        tell(world, format!("touched by {}", name(world, mover)));
        world.ask(wares(world));
        Contact::Refuse
    }
}

/// Asks on each turn, until it has an answer.
#[derive(Behaviour)]
pub struct Beg {
    answers: i32,
}

impl Strategy for Beg {
    answer!();

    fn decide(&mut self, world: &mut World) -> Decision {
        if self.answers == 0 {
            world.ask(wares(world));
        }
        Decision::Wait
    }
}
