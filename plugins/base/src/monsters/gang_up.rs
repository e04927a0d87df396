use waydown_plugin::{Behaviour, Blow, Monster, View};

/// Strikes harder for each friend that is beside its victim.
#[derive(Behaviour)]
pub struct GangUp {
    /// Damage added for each.
    #[param(default = 1, min = 1, max = 100)]
    damage: i32,
}

impl Monster for GangUp {
    fn before_blow(&self, view: &View, blow: &mut Blow) {
        let me = view.me();
        if let Some(victim) = view.thing(blow.defender).filter(|_| blow.attacker == me.id) {
            let friends = view
                .things_near(victim.at, 1)
                .iter()
                .filter(|it| it.is_creature() && it.side == me.side && it.id != me.id)
                .count() as i32;
            blow.damage += friends * self.damage;
            blow.advantage += friends;
        }
    }
}
