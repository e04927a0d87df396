use waydown_plugin::{Behaviour, Monster, Side, StatusRef, ThingId, World};

/// For a status: a monster fights for the hero until that status ends.
#[derive(Behaviour)]
pub struct Turncoat {
    /// The status that has this behaviour.
    #[param(default = "charmed")]
    status: StatusRef,
    old_side: Option<Side>,
}

impl Monster for Turncoat {
    fn spawned(&mut self, world: &mut World) {
        let me = world.me();
        if me.id != ThingId::HERO {
            self.old_side = Some(me.side);
            world.change_side(me.id, Side::Hero);
        }
    }

    fn turn_passed(&mut self, world: &mut World) {
        let me = world.me();
        if let Some(side) = self.old_side.filter(|_| world.status(me.id, &self.status) == 1) {
            world.change_side(me.id, side);
        }
    }

    fn ended(&mut self, world: &mut World, ran_out: bool) {
        if let Some(side) = self.old_side.filter(|_| !ran_out) {
            world.change_side(world.me().id, side);
        }
    }
}
