//! Altering a blow before it lands.

use waydown_plugin::*;

/// Blocks every blow from the front.
#[derive(Behaviour)]
pub struct ShieldBearer;

impl Monster for ShieldBearer {
    fn before_blow(&self, view: &View, blow: &mut Blow) {
        let me = view.me();
        let from = view.thing(blow.attacker).and_then(|attacker| me.at.direction_to(attacker.at));
        blow.cancelled |= blow.defender == me.id && from == Some(me.facing);
    }
}

/// Softens blows of one kind.
#[derive(Behaviour)]
pub struct Armour {
    /// The kind of damage.
    #[param(default = "physical")]
    against: String,
    /// How much it takes off.
    #[param(default = 3)]
    amount: i32,
}

impl DungeonObject for Armour {
    fn before_blow(&self, view: &View, blow: &mut Blow) {
        if view.me().bearer == Some(blow.defender) && blow.kind == self.against {
            blow.damage -= self.amount;
        }
    }
}

/// Pierces, and thrusts through two tiles in a line.
#[derive(Behaviour)]
pub struct Spear;

impl DungeonObject for Spear {
    fn roles(&self) -> Vec<Role> {
        vec![Role::Aimed(2)]
    }

    fn before_blow(&self, view: &View, blow: &mut Blow) {
        if view.me().bearer == Some(blow.attacker) {
            (blow.damage, blow.kind) = (blow.damage + 1, "piercing".into());
        }
    }

    fn target_area(&self, view: &View, _: ThingId, target: Pos) -> Vec<Pos> {
        let from = view.me().at;
        from.direction_to(target)
            .map(|way| vec![from.step(way), from.step(way).step(way)])
            .unwrap_or_default()
    }

    fn used(&mut self, world: &mut World, user: ThingId, target: Pos) -> bool {
        let victims: Vec<Thing> = self
            .target_area(world, user, target)
            .into_iter()
            .filter_map(|at| world.creature_at(at))
            .collect();
        victims.iter().for_each(|victim| world.attack(user, victim.id));
        !victims.is_empty()
    }
}
