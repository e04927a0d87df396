//! Confusion: putting one action in the place of another, for the hero and monsters alike.

use waydown_plugin::{Action, Attempt, Behaviour, Direction, Monster, World};

/// For a status: its bearer's steps and blows may go astray.
#[derive(Behaviour)]
pub struct Confusion {
    /// How many in a hundred do.
    #[param(default = 50, min = 0, max = 100)]
    chance: i32,
}

impl Monster for Confusion {
    fn before_action(&mut self, world: &mut World, attempt: &mut Attempt) {
        let meant = match attempt.action {
            _ if attempt.forced => return,
            Action::Step(direction) => Some(direction),
            Action::Attack(foe) => {
                world.thing(foe).and_then(|it| world.me().at.direction_to(it.at))
            }
            _ => return,
        };
        let astray: Vec<_> = Direction::ALL.into_iter().filter(|&it| Some(it) != meant).collect();
        if world.chance(self.chance)
            && let Some(&direction) = world.pick(&astray)
        {
            // It costs the turn even if it runs into a wall, and the crawl then says so.
            attempt.action = Action::Step(direction);
        }
    }
}
