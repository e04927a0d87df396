use waydown_plugin::{Behaviour, Monster, Pos, ThingRef, World};

use crate::harm::strew;

/// Leaves something on each tile that it steps off, while a foe is near.
#[derive(Behaviour)]
pub struct Trail {
    /// The object or terrain that it leaves.
    #[param(default = "flames")]
    leaves: ThingRef,
}

impl Monster for Trail {
    fn moved(&mut self, world: &mut World, from: Pos) {
        if world.nearest_foe(8).is_some() {
            strew(world, &[from], &self.leaves);
        }
    }
}
