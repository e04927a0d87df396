use waydown_plugin::{Behaviour, Decision, Roll, SpriteRef, Strategy, StrategyRef, World};

use crate::harm::{BLAST, BLAST_LOUDNESS, blast_area, strike_area};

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
        let area = blast_area(world, me.at, self.radius);
        let mut burnt = self.burnt.map_or(0, |it| it + 1);
        if !world.is_intending() {
            // A shove or a stun has cleared its marks, and it never goes off without them.
            burnt = burnt.min(self.fuse - 1);
        }
        if self.burnt.replace(burnt).is_none() {
            world.pose("lit");
            world.say(format!("{} lights its fuse!", me.name));
        }
        if burnt < self.fuse {
            for &at in &area {
                world.intend(at, self.damage, BLAST, self.fuse - burnt);
            }
        } else {
            world.say(format!("{} explodes!", me.name));
            strike_area(world, &area, &self.blast, self.damage, BLAST);
            world.noise(me.at, BLAST_LOUDNESS);
            world.remove(me.id);
        }
        Decision::Wait
    }
}
