use waydown_plugin::{Behaviour, Blow, DungeonObject, Role, View, limits};

/// A weapon or armour: while equipped, it alters its bearer's blows. Its variable `enchantment` adds
/// to its armour if it mainly protects, and else to its damage.
#[derive(Behaviour)]
pub struct Gear {
    /// Added to the damage that its bearer deals.
    #[param(default = 0, min = -100, max = 1000)]
    damage: i32,
    /// Each point adds 5 to its bearer's chance to hit, in percent.
    #[param(default = 0, min = -100, max = 1000)]
    advantage: i32,
    /// Taken off the damage of each blow that its bearer takes.
    #[param(default = 0, min = -100, max = 1000)]
    armour: i32,
    /// Each point takes 5 off the chance to hit its bearer, in percent.
    #[param(default = 0, min = -100, max = 1000)]
    evasion: i32,
}

pub const ENCHANTMENT: &str = "enchantment";

/// That of the item whose behaviour is asking.
pub fn enchantment(view: &View) -> i32 {
    view.variable(view.me().id, ENCHANTMENT).clamp(-limits::NUMBER, limits::NUMBER)
}

impl DungeonObject for Gear {
    fn roles(&self) -> Vec<Role> {
        vec![
            Role::Arms(self.damage + self.advantage / 2),
            Role::Guards(self.armour + self.evasion / 3),
            Role::FullyDeclared,
        ]
    }

    fn before_blow(&self, view: &View, blow: &mut Blow) {
        let (me, is_armour) =
            (view.me(), self.armour + self.evasion > self.damage + self.advantage);
        let enchantment = enchantment(view);
        if me.bearer == Some(blow.attacker) {
            blow.damage += self.damage + if is_armour { 0 } else { enchantment };
            blow.advantage += self.advantage;
        } else {
            blow.damage -= self.armour + if is_armour { enchantment } else { 0 };
            blow.advantage -= self.evasion;
        }
    }
}
