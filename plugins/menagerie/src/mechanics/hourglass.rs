//! Shattered Pixel Dungeon's hourglass: several actions between one turn and the next.

use waydown_plugin::*;

/// Stops time for all but its user.
#[derive(Behaviour)]
pub struct Hourglass {
    /// How many actions its user then has.
    #[param(default = 6, min = 1, max = 10)]
    actions: i32,
    /// What its user has until time goes on.
    #[param(default = "timeless")]
    status: StatusRef,
}

impl DungeonObject for Hourglass {
    fn used(&mut self, world: &mut World, user: ThingId, _: Pos) -> bool {
        if world.status(user, &self.status) > 0 {
            world.say("Time is already still.");
            return false;
        }
        // Statuses count rounds, so one of a single round spans all the free actions.
        world.afflict(user, &self.status, Some(1));
        world.delay(user, -100 * self.actions);
        true
    }
}

/// For a status: its bearer can neither harm nor afflict another.
#[derive(Behaviour)]
pub struct Timeless;

impl Monster for Timeless {
    fn before_action(&mut self, world: &mut World, attempt: &mut Attempt) {
        if let Action::Attack(_) = attempt.action {
            world.say("No blow can land while time is still.");
            attempt.action = Action::Wait;
        }
    }

    fn before_damage(&mut self, world: &mut World, harm: &mut Harm) {
        harm.cancelled |= harm.target != world.acts_for();
    }

    fn before_status(&mut self, world: &mut World, dose: &mut Dose) {
        dose.cancelled |= dose.target != world.acts_for();
    }
}
