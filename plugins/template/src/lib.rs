//! A Waydown plugin. YAML in `pack/` says what the monster is, and this says how it acts.

use waydown_plugin::{Behaviour, Damage, Monster, Plugin, Stat, World, embed_pack, export_plugin};

/// Grows stronger each time it is hurt.
#[derive(Behaviour)]
struct HoldsGrudge {
    /// How many times it can grow.
    #[param(default = 3, min = 1, max = 20)]
    limit: i32,
    // A field without `#[param]` is state: it is saved, and survives a hot reload.
    wounds: i32,
}

impl Monster for HoldsGrudge {
    fn hurt(&mut self, world: &mut World, _: Damage) {
        self.wounds += 1;
        let me = world.me();
        world.say(format!("{} will remember that! ({})", me.name, self.wounds));
        if self.wounds <= self.limit {
            world.change_stat(me.id, Stat::Strength, 1);
        }
    }
}

fn plugin() -> Plugin {
    Plugin::new().monster::<HoldsGrudge>().files(embed_pack!("pack"))
}

export_plugin!(plugin());

#[cfg(test)]
mod tests;
