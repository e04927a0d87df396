use waydown_plugin::{Behaviour, Damage, DungeonObject, Role, Roll, World};

/// While it is equipped, whoever hurts its bearer from the next tile is hurt too.
#[derive(Behaviour)]
pub struct Retort {
    /// The damage.
    #[param(default = 2, min = 1, max = 1000)]
    hurts: Roll,
}

const KIND: &str = "thorn";

impl DungeonObject for Retort {
    fn roles(&self) -> Vec<Role> {
        vec![Role::Arms(self.hurts.mean() / 2), Role::Deals(KIND.into()), Role::FullyDeclared]
    }

    fn bearer_hurt(&mut self, world: &mut World, damage: Damage) {
        // Two who wear it would otherwise answer each other to the death.
        let attacker = damage.source.filter(|_| damage.kind != KIND).and_then(|it| world.thing(it));
        if let Some(attacker) =
            attacker.filter(|it| it.is_creature() && it.at.distance(world.me().at) == 1)
        {
            world.damage(attacker.id, world.throw(self.hurts), KIND);
        }
    }
}
