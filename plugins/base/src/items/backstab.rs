use waydown_plugin::{Behaviour, Blow, DungeonObject, Role, View};

/// A weapon that does more to a foe that is unhurt, or that faces another way.
#[derive(Behaviour)]
pub struct Backstab {
    /// Damage added.
    #[param(default = 4, min = 1, max = 1000)]
    bonus: i32,
}

impl DungeonObject for Backstab {
    fn roles(&self) -> Vec<Role> {
        vec![Role::Arms(self.bonus / 3), Role::FullyDeclared]
    }

    fn before_blow(&self, view: &View, blow: &mut Blow) {
        let me = view.me();
        if let Some(victim) = view.thing(blow.defender).filter(|_| me.bearer == Some(blow.attacker))
            && (victim.health == victim.max_health
                || victim.at.direction_to(me.at) != Some(victim.facing))
        {
            blow.damage += self.bonus;
        }
    }
}
