use waydown_plugin::{
    Behaviour, Choice, Contact, DungeonObject, Presence, Prompt, PromptOption, Role, Spawn, Thing,
    ThingId, ThingRef, View, World,
};

use super::coins::GOLD;

/// What an item with no `value` is worth.
const USUAL_VALUE: i32 = 30;

/// Has one item on it, and sells that for the item's variable `value`, in gold.
#[derive(Behaviour)]
pub struct Stall {
    /// It has one of these, and no gear that the hero already carries.
    #[param]
    sells: Vec<ThingRef>,
    /// The price, in percent of the value.
    #[param(default = 100, min = 0, max = 1000)]
    markup: i32,
    ware: Option<ThingId>,
}

impl Stall {
    fn ware<'call>(&self, view: &View<'call>) -> Option<Thing<'call>> {
        view.thing(self.ware?)
            .filter(|it| it.is_item && it.bearer.is_none() && it.at == view.me().at)
    }

    fn price(&self, view: &View, ware: ThingId) -> i32 {
        let value = Some(view.variable(ware, "value")).filter(|&it| it > 0).unwrap_or(USUAL_VALUE);
        value.saturating_mul(self.markup) / 100
    }
}

impl DungeonObject for Stall {
    fn z_level(&self) -> i32 {
        1
    }

    fn roles(&self) -> Vec<Role> {
        vec![Role::Choice]
    }

    fn presence(&self) -> Presence {
        Presence::SOLID
    }

    fn spawned(&mut self, world: &mut World) {
        let mut gear = world.carried(ThingId::HERO);
        gear.retain(|it| world.slot(it.id).is_some());
        let is_new = |ware: &&ThingRef| !gear.iter().any(|it| world.is_kind(it.id, ware));
        let fresh: Vec<&ThingRef> = self.sells.iter().filter(is_new).collect();
        self.ware = world.pick(&fresh).map(|ware| world.spawn(Spawn::new(ware, world.me().at)));
    }

    // The ware has no value to read until it has been made.
    fn arrived(&mut self, world: &mut World) {
        match self.ware(world) {
            Some(ware) => world
                .rename(world.me().id, format!("For sale at {} gold", self.price(world, ware.id))),
            None => world.pose("spent"),
        }
    }

    fn contact(&mut self, world: &mut World, mover: ThingId) -> Contact {
        if let Some(ware) = self.ware(world).filter(|_| mover == ThingId::HERO) {
            world.identify(ware.id);
            let option =
                PromptOption::new("").thing(ware.id).price(GOLD, self.price(world, ware.id));
            let option = world.roles(ware.id).into_iter().fold(option, PromptOption::role);
            world.ask(Prompt::new("Buy it?").option(option).option("Leave it"));
        }
        Contact::Refuse
    }

    fn chosen(&mut self, world: &mut World, choice: Choice) -> bool {
        let Some(ware) = choice.thing else { return false };
        self.ware = None;
        world.rename(world.me().id, "");
        world.pose("spent");
        if world.has_room(ThingId::HERO, ware) {
            world.take(ThingId::HERO, ware);
        } else {
            world.say("Your bag is full, so it is laid at your feet.");
            world.teleport(ware, world.hero().at);
        }
        true
    }
}
