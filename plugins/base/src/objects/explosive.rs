use waydown_plugin::{
    Behaviour, Contact, Damage, DungeonObject, Presence, Role, Roll, SpriteRef, ThingId, World,
};

use crate::harm::{BLAST, BLAST_LOUDNESS, blast_area, strike_area};

/// Blows up when it is damaged, or some turns after the hero touches it.
#[derive(Behaviour)]
pub struct Explosive {
    /// Damage to each thing in the blast.
    #[param(default = [10, 16], min = 1, max = 1000)]
    damage: Roll,
    /// How far the blast reaches.
    #[param(default = 2, min = 0, max = 5)]
    radius: i32,
    /// Turns that she has to get clear.
    #[param(default = 3, min = 1, max = 20)]
    fuse: i32,
    /// What fills each tile of the blast.
    #[param(default = "blast")]
    blast: SpriteRef,
    /// Turns until it goes off.
    lit: Option<i32>,
}

impl DungeonObject for Explosive {
    fn z_level(&self) -> i32 {
        1
    }

    fn roles(&self) -> Vec<Role> {
        vec![Role::Deals(BLAST.into())]
    }

    fn presence(&self) -> Presence {
        Presence::SOLID
    }

    fn contact(&mut self, world: &mut World, mover: ThingId) -> Contact {
        if mover != ThingId::HERO || self.lit.is_some() {
            return Contact::Refuse;
        }
        self.lit = Some(self.fuse);
        world.say("The fuse catches. Run!");
        Contact::Operate
    }

    /// At the turn's end, so that a row of them goes off one by one and not in an endless chain.
    fn damaged(&mut self, _: &mut World, _: Damage) {
        self.lit = Some(0);
    }

    fn turn_passed(&mut self, world: &mut World) {
        let Some(turns) = self.lit else { return };
        let (me, area) = (world.me(), blast_area(world, world.me().at, self.radius));
        self.lit = Some(turns - 1);
        if turns > 0 {
            for &at in &area {
                world.intend(at, self.damage, BLAST, turns);
            }
        } else {
            strike_area(world, &area, &self.blast, self.damage, BLAST);
            world.noise(me.at, BLAST_LOUDNESS);
            world.remove(me.id);
        }
    }
}
