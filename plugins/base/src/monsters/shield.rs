use waydown_plugin::{Behaviour, Blow, Monster, Role, View};

/// Takes less from each blow.
#[derive(Behaviour)]
pub struct Shield {
    /// Taken off the damage.
    #[param(default = 3, min = 1, max = 1000)]
    armour: i32,
    /// Whether that is only for blows from the way that it faces.
    #[param(default = true)]
    front_only: bool,
}

impl Monster for Shield {
    fn roles(&self) -> Vec<Role> {
        Vec::from_iter((!self.front_only).then_some(Role::Guards(self.armour)))
    }

    fn before_blow(&self, view: &View, blow: &mut Blow) {
        let me = view.me();
        let is_in_front = || {
            view.thing(blow.attacker).and_then(|it| me.at.direction_to(it.at)) == Some(me.facing)
        };
        if blow.defender == me.id && (!self.front_only || is_in_front()) {
            blow.damage -= self.armour;
        }
    }
}
