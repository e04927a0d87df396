//! Traders, tricks and things that hide, for the tests of the screens.

use waydown_plugin::*;

/// Sells potions and a sword, and goes on asking until she leaves.
#[derive(Behaviour)]
struct Trader;

impl Trader {
    /// What it has just `sold` is still in its bag, as effects apply after the call.
    fn offer(world: &mut World, sold: Option<ThingId>) {
        let potion = PromptOption::new("A potion").sprite("health-potion").price("gold", 5);
        let mut prompt = Prompt::new("What will it be?")
            .option(potion.description("Brewed this morning."))
            .option(PromptOption::new("The crown").sprite("crown").price("gold", 900))
            .option(PromptOption::new("A bed").shut("They are all taken."));
        for item in world.carried(world.me().id).into_iter().filter(|it| Some(it.id) != sold) {
            prompt = prompt.option(PromptOption::new("").thing(item.id).price("gold", 10));
        }
        world.ask(prompt);
    }
}

impl Monster for Trader {
    fn contact(&mut self, world: &mut World, _: ThingId) -> Contact {
        Self::offer(world, None);
        Contact::Refuse
    }

    fn chosen(&mut self, world: &mut World, choice: Choice) -> bool {
        match choice.thing {
            Some(item) => world.take(ThingId::HERO, item),
            None => _ = world.give(ThingId::HERO, "health-potion"),
        }
        Self::offer(world, choice.thing);
        false
    }
}

/// Says a line to whoever walks into it, which takes her turn.
#[derive(Behaviour)]
struct Gossip;

impl Monster for Gossip {
    fn contact(&mut self, world: &mut World, _: ThingId) -> Contact {
        world.say("Have you heard?");
        Contact::Operate
    }
}

/// Asks when it is stepped on or used, and keeps the answer in the run's `answer`, from 1.
#[derive(Behaviour)]
struct Riddle {
    /// The question.
    #[param(default = "Which?")]
    text: String,
    /// What each option's label begins with.
    #[param(default = "Door")]
    label: String,
    /// Each option's description, and the reason why every seventh is shut.
    #[param(default = "")]
    note: String,
    /// How many options it has.
    #[param(default = 3)]
    options: i32,
    /// Whether it asks again when she leaves.
    #[param(default = false)]
    insists: bool,
    asked: i32,
}

impl Riddle {
    fn ask(&mut self, world: &mut World) {
        self.asked += 1;
        let option = |number| {
            let option =
                PromptOption::new(format!("{} {number}", self.label)).description(&self.note);
            if number % 7 == 0 { option.shut(&self.note) } else { option }
        };
        world.ask((1..=self.options).map(option).fold(Prompt::new(&self.text), Prompt::option));
    }
}

impl DungeonObject for Riddle {
    fn entered(&mut self, world: &mut World, _: ThingId) {
        self.ask(world);
    }

    fn used(&mut self, world: &mut World, _: ThingId, _: Pos) -> bool {
        self.ask(world);
        true
    }

    fn chosen(&mut self, world: &mut World, choice: Choice) -> bool {
        world.set_run_variable("answer", choice.index as i32 + 1);
        false
    }

    fn dismissed(&mut self, world: &mut World, _: &str) {
        if self.insists {
            self.ask(world);
        }
    }
}

/// Takes her to a tile that she picks, from those at one distance.
#[derive(Behaviour)]
struct Leap {
    /// In steps.
    #[param(default = 2)]
    distance: i32,
    /// The question.
    #[param(default = "Leap where?")]
    text: String,
}

impl DungeonObject for Leap {
    fn used(&mut self, world: &mut World, user: ThingId, from: Pos) -> bool {
        let is_fit = |&at: &Pos| at.distance(from) == self.distance && world.can_enter(user, at);
        let tiles: Vec<Pos> = from.within(self.distance).filter(is_fit).collect();
        world.ask(Prompt::new(&self.text).tiles(tiles));
        true
    }

    fn chosen(&mut self, world: &mut World, choice: Choice) -> bool {
        world.teleport(ThingId::HERO, choice.at);
        true
    }
}

/// Does one thing to all the other monsters and corpses.
#[derive(Behaviour)]
struct Trick {
    /// hide, reveal, detect, transform, swap, kill, revive, rename, vanish (herself) or map.
    #[param]
    does: String,
}

impl DungeonObject for Trick {
    fn used(&mut self, world: &mut World, user: ThingId, at: Pos) -> bool {
        let is_other = |it: &Thing| it.id != user && it.class != Class::Object;
        for Thing { id, .. } in world.things_near(at, 100).into_iter().filter(is_other) {
            match &*self.does {
                "hide" => world.hide(id),
                "reveal" => world.reveal(id),
                "detect" => world.detect(id, 20),
                "transform" => world.transform(id, "statue-of-an-ogre"),
                "swap" => world.swap(user, id),
                "kill" => world.damage(id, 1000, "magic"),
                "revive" => world.revive(id, 3),
                "rename" => {
                    world.rename(id, "Old Tom");
                    world.set_description(id, "He has seen things.");
                    world.set_sprite(id, "hound");
                }
                _ => {}
            }
        }
        match &*self.does {
            "vanish" => world.hide(user),
            "map" => world.reveal_tiles(at, 100),
            _ => {}
        }
        true
    }
}

/// Hides from the start.
#[derive(Behaviour)]
struct Lurk;

impl Monster for Lurk {
    fn spawned(&mut self, world: &mut World) {
        world.hide(world.me().id);
    }
}

/// Never dies.
#[derive(Behaviour)]
struct Undying;

impl Monster for Undying {
    fn before_death(&mut self, _: &mut World, death: &mut Death) {
        death.prevent(4);
    }
}

const MANIFEST: &[u8] = b"{format: 1, id: fair, name: Fair, version: 1.0.0, variables: [
    {id: answer, name: Answer, description: The last door., shown: screen},
    {id: luck, name: Luck, description: It comes and goes., colour: '#a4e05c'}]}";

/// Its pack is `fair`.
pub fn plugin() -> Plugin {
    let monsters = Plugin::new()
        .monster::<Trader>()
        .monster::<Gossip>()
        .monster::<Lurk>()
        .monster::<Undying>();
    monsters.object::<Riddle>().object::<Leap>().object::<Trick>().files(&[
        ("pack.yaml", MANIFEST),
        (
            "monsters/trader.yaml",
            b"{name: Trader, sprite: goblin-archer, side: neutral, behaviours: trader,
               inventory: {id: sword, with: {variables: {enchantment: 2}}}}",
        ),
        ("monsters/gossip.yaml", b"{name: Gossip, sprite: magpie, side: neutral, behaviours: gossip}"),
        ("monsters/dummy.yaml", b"{name: Dummy, sprite: rat, health: 9, speed: 0, pace: 0}"),
        (
            "monsters/lurker.yaml",
            b"{name: Lurker, sprite: wraith, health: 9, speed: 0, pace: 0, behaviours: lurk,
               light: {radius: 3, colour: '#ff0000'}}",
        ),
        ("monsters/lich.yaml", b"{name: Lich, sprite: necromancer, health: 9, pace: 0, behaviours: undying}"),
        ("monsters/statue-of-an-ogre.yaml", b"{name: Stone Ogre, sprite: ogre, pace: 0}"),
        ("objects/riddle.yaml", b"{name: Sphinx, sprite: statue, behaviours: riddle}"),
        (
            "objects/leap.yaml",
            b"{name: Leap, description: Over anything., sprite: feather, carry: ability, cooldown: 4,
               behaviours: leap}",
        ),
        ("objects/trick.yaml", b"{name: Trick, sprite: sparkle, carry: ability, behaviours: trick}"),
        (
            "objects/spark.yaml",
            b"{name: Spark, description: A bolt of fire., sprite: firebolt, carry: ability, cooldown: 3,
               behaviours: spell}",
        ),
    ])
}
