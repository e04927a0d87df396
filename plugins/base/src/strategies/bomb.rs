use waydown_plugin::{Behaviour, Decision, Roll, SpriteRef, Strategy, StrategyRef, World};

use crate::harm::{blast_area, strike_area};

/// Walks up to a foe, lights its fuse, and blows up friend and foe alike. Killing it puts the fuse out.
#[derive(Behaviour)]
pub struct Bomb {
    /// Damage to each thing in the blast.
    #[param(default = [8, 12], min = 1, max = 1000)]
    damage: Roll,
    /// How far the blast reaches.
    #[param(default = 2, min = 0, max = 5)]
    radius: i32,
    /// Turns that the fuse burns.
    #[param(default = 2, min = 1, max = 20)]
    fuse: i32,
    /// What fills each tile of the blast.
    #[param(default = "blast")]
    blast: SpriteRef,
    /// How it gets there.
    #[param(default = "chase")]
    then: StrategyRef,
    burnt: Option<i32>,
}

impl Strategy for Bomb {
    fn decide(&mut self, world: &mut World) -> Decision {
        let me = world.me();
        if self.burnt.is_none() && world.nearest_foe(1).is_none() {
            return Decision::Ask(self.then);
        }
        let (burnt, area) =
            (self.burnt.map_or(0, |it| it + 1), blast_area(world, me.at, self.radius));
        self.burnt = Some(burnt);
        if burnt == 0 {
            world.pose("lit");
            world.say(format!("{} lights its fuse!", me.name));
        }
        if burnt < self.fuse {
            // Each mark lasts one turn and is renewed, so that killing the bomb clears them.
            area.iter().for_each(|&at| world.threaten(at, 1));
        } else {
            world.say(format!("{} explodes!", me.name));
            strike_area(world, &area, &self.blast, self.damage, "blast");
            world.remove(me.id);
        }
        Decision::Wait
    }
}
