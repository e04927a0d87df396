//! A shop: prompts with prices, forbidding an action, and hearing of events.
//!
//! A ware is any item with the variable `price`, which its card shows.

use waydown_plugin::{
    Action, Attempt, Behaviour, Choice, Contact, Damage, Decision, DungeonObject, Event, Monster,
    Pos, Prompt, PromptOption, Role, Side, Thing, ThingId, View, World,
};

const PRICE: &str = "price";
/// The topic of the prompt whose second option is theft.
const AT_STALL: &str = "stall";

/// Puts a price on the items that lie on it at the start.
#[derive(Behaviour)]
pub struct Stall {
    /// In gold.
    #[param(default = 20, min = 1, max = 10000)]
    price: i32,
}

impl DungeonObject for Stall {
    fn z_level(&self) -> i32 {
        1
    }

    fn roles(&self) -> Vec<Role> {
        vec![Role::Choice]
    }

    fn spawned(&mut self, world: &mut World) {
        for item in world.things_at(world.me().at).iter().filter(|it| it.is_item) {
            world.set_variable(item.id, PRICE, self.price);
        }
    }
}

/// Sells the wares near where it starts, and turns on whoever it sees steal one, or hurts it.
#[derive(Behaviour)]
pub struct Shopkeeper {
    /// How far its shop reaches.
    #[param(default = 5, min = 1, max = 16)]
    range: i32,
    post: Pos,
    enemy: Option<ThingId>,
}

fn offer(view: &View, label: &str, ware: ThingId) -> PromptOption {
    let option = PromptOption::new(label).thing(ware).price("gold", view.variable(ware, PRICE));
    let option =
        if view.has_room(ThingId::HERO, ware) { option } else { option.shut("Your bag is full.") };
    view.roles(ware).into_iter().fold(option, PromptOption::role)
}

impl Shopkeeper {
    fn wares(&self, view: &View) -> Vec<ThingId> {
        let near = view.things_near(self.post, self.range).into_iter().map(|it| it.id);
        near.filter(|&id| view.variable(id, PRICE) > 0).collect()
    }

    fn close_shop(&self, world: &mut World) {
        for ware in self.wares(world) {
            world.set_variable(ware, PRICE, 0);
        }
    }

    fn turn_on(&mut self, world: &mut World, enemy: Thing, cry: &str) {
        let me = world.me();
        if self.enemy.replace(enemy.id) != Some(enemy.id) {
            world.say(format!("\"{cry}\" {} turns on {}.", me.name, enemy.name));
        }
        // She can only strike back at a foe.
        if enemy.id == ThingId::HERO {
            world.change_side(me.id, Side::Dungeon);
            self.close_shop(world);
        }
    }
}

impl Monster for Shopkeeper {
    fn roles(&self) -> Vec<Role> {
        vec![Role::Choice]
    }

    fn spawned(&mut self, world: &mut World) {
        self.post = world.me().at;
    }

    fn contact(&mut self, world: &mut World, _: ThingId) -> Contact {
        let offers = self.wares(world).into_iter().map(|ware| offer(world, "", ware));
        let prompt = offers.fold(Prompt::new("\"What will it be?\""), Prompt::option);
        if self.wares(world).is_empty() {
            world.say("\"Sold out, I am afraid.\"");
        } else {
            world.ask(prompt);
        }
        // Talking takes no time.
        Contact::Refuse
    }

    fn aura(&self) -> Option<i32> {
        Some(2 * self.range)
    }

    fn before_action(&mut self, world: &mut World, attempt: &mut Attempt) {
        let me = world.me();
        if (attempt.actor, attempt.action) == (me.id, Action::Transform) {
            attempt.cancelled = true;
            world.say("\"None of that in here.\"");
        }
        // She picks up what she steps on, so without this a stray step would be a theft.
        if let Action::Take(ware) = attempt.action
            && (attempt.actor, attempt.forced) == (ThingId::HERO, false)
            && world.variable(ware, PRICE) > 0
            && let Some(ware) = world.thing(ware).filter(|it| world.sees(me.at, it.at))
        {
            attempt.cancelled = true;
            let steal = PromptOption::new("Steal it").thing(ware.id).role(Role::Hurts(me.strength));
            let prompt = Prompt::new(format!("\"The {}? A fine choice.\"", ware.name));
            world.ask(prompt.topic(AT_STALL).option(offer(world, "Buy it", ware.id)).option(steal));
        }
    }

    // The rules have taken the gold already.
    fn chosen(&mut self, world: &mut World, choice: Choice) -> bool {
        let Some(ware) = choice.thing.and_then(|id| world.thing(id)) else { return false };
        if (choice.topic, choice.index) != (AT_STALL, 1) {
            let (buyer, price) = (world.hero().name, world.variable(ware.id, PRICE));
            world.say(format!("{buyer} buys the {} for {price} gold.", ware.name));
            world.set_variable(ware.id, PRICE, 0);
        }
        world.take(ThingId::HERO, ware.id);
        true
    }

    fn hearing(&self) -> Option<i32> {
        self.aura()
    }

    fn heard(&mut self, world: &mut World, event: Event) {
        if let Event::Took { taker, item, .. } = event
            && world.variable(item, PRICE) > 0
        {
            world.set_variable(item, PRICE, 0);
            // Hearing passes through walls and smoke, but it must see who did it.
            if let Some(thief) = world.thing(taker).filter(|it| world.sees(world.me().at, it.at)) {
                self.turn_on(world, thief, "Thief!");
            }
        }
    }

    fn hurt(&mut self, world: &mut World, damage: Damage) {
        if let Some(enemy) = damage.source.and_then(|id| world.thing(id)).filter(Thing::is_creature)
        {
            self.turn_on(world, enemy, "How dare you!");
        }
    }

    // Its strategy has the say again once its enemy is dead, or has got away.
    fn before_decision(&mut self, world: &mut World) -> Option<Decision> {
        let enemy = world.thing(self.enemy?).filter(Thing::is_creature)?;
        match world.me().at.distance(enemy.at) {
            1 => Some(Decision::Attack(enemy.id)),
            _ if self.post.distance(enemy.at) > 2 * self.range => None,
            _ => Some(world.step_toward(enemy.at).into()),
        }
    }

    fn died(&mut self, world: &mut World, _: Option<ThingId>) {
        self.close_shop(world);
    }
}
