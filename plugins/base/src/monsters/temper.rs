use waydown_plugin::{Behaviour, Damage, Monster, StatusRef, World};

/// Gains a status when it is badly hurt, once.
#[derive(Behaviour)]
pub struct Temper {
    /// What it gains.
    #[param(default = "enraged")]
    status: StatusRef,
    /// At this percentage of its health.
    #[param(default = 50, min = 0, max = 100)]
    below: i32,
    /// The animation that it rests in while that lasts.
    #[param]
    pose: Option<String>,
    has_snapped: bool,
    is_posing: bool,
}

impl Monster for Temper {
    fn hurt(&mut self, world: &mut World, _: Damage) {
        let me = world.me();
        if !self.has_snapped && me.health * 100 <= me.max_health * self.below {
            (self.has_snapped, self.is_posing) = (true, self.pose.is_some());
            world.afflict(me.id, &self.status, None);
            self.pose.iter().for_each(|pose| world.pose(pose));
        }
    }

    fn turn_passed(&mut self, world: &mut World) {
        if self.is_posing && world.status(world.me().id, &self.status) <= 1 {
            self.is_posing = false;
            world.pose("idle");
        }
    }
}
