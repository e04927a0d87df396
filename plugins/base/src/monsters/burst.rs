use waydown_plugin::{Behaviour, Monster, ThingId, ThingRef, World};

use crate::harm::{blast_area, strew};

/// Covers the floor round it with something when it dies.
#[derive(Behaviour)]
pub struct Burst {
    /// The object or terrain that it leaves on each tile.
    #[param(default = "poison-cloud")]
    leaves: ThingRef,
    /// How far that reaches.
    #[param(default = 1, min = 0, max = 5)]
    radius: i32,
}

impl Monster for Burst {
    fn died(&mut self, world: &mut World, _: Option<ThingId>) {
        let area = blast_area(world, world.me().at, self.radius);
        strew(world, &area, &self.leaves);
    }
}
