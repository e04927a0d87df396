use waydown_plugin::{Behaviour, Decision, Pos, Strategy, World};

use super::moves::{engage, wander_where};

/// Guards a place, and returns to it.
#[derive(Behaviour)]
pub struct Hangout {
    /// The place to guard, if not where it starts.
    #[param]
    post: Option<Pos>,
    /// Guard the way down instead, where the level has one.
    #[param(default = false)]
    guards_exit: bool,
    /// It attacks foes within this distance of its post.
    #[param(default = 4, min = 0, max = 2048)]
    range: i32,
    /// How far it strays when all is quiet.
    #[param(default = 2, min = 0, max = 64)]
    roam: i32,
    home: Option<Pos>,
}

impl Strategy for Hangout {
    fn decide(&mut self, world: &mut World) -> Decision {
        let me = world.me();
        let home = *self.home.get_or_insert_with(|| {
            let exit = self.guards_exit.then(|| world.exit()).flatten();
            self.post.or(exit.map(|it| it.at)).unwrap_or(me.at)
        });
        let strayed = me.at.distance(home);
        let intruder = world
            .nearest_foe(self.range + strayed + 1)
            .filter(|foe| foe.at.distance(home) <= self.range || foe.at.distance(me.at) == 1);
        match intruder {
            Some(foe) => engage(world, &foe),
            None if strayed > self.roam => world.step_toward(home).into(),
            None => wander_where(world, |at| at.distance(home) <= self.roam),
        }
    }
}
