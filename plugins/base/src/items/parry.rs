use waydown_plugin::{Behaviour, Blow, DungeonObject, Role, View};

/// While it is equipped, it blocks every riposte, and every shot from the way that its bearer faces.
#[derive(Behaviour)]
pub struct Parry;

impl DungeonObject for Parry {
    fn roles(&self) -> Vec<Role> {
        vec![Role::Guards(1), Role::FullyDeclared]
    }

    fn before_blow(&self, view: &View, blow: &mut Blow) {
        let bearer =
            view.me().bearer.filter(|&it| it == blow.defender).and_then(|it| view.thing(it));
        if let Some((bearer, attacker)) = bearer.zip(view.thing(blow.attacker)) {
            let is_shot = bearer.at.distance(attacker.at) > 1;
            blow.cancelled |= blow.riposte
                || (is_shot && bearer.at.direction_to(attacker.at) == Some(bearer.facing));
        }
    }
}
