//! A kraken: asking about terrain, and hearing it change.

use waydown_plugin::{Action, Attempt, Behaviour, Event, Monster, Pos, ThingRef, World};

/// Never leaves its pool, and is hidden there until a foe is beside it. Ice or a drained pool shows it.
#[derive(Behaviour)]
pub struct Submerge {
    /// The terrain that it hides in.
    #[param(default = "deep-water")]
    pool: ThingRef,
}

impl Submerge {
    fn is_pool(&self, world: &World, at: Pos) -> bool {
        world.has_terrain(at, &self.pool)
    }

    fn surface_or_sink(&self, world: &mut World) {
        let me = world.me();
        let mut beside = me.at.neighbours().into_iter().filter_map(|at| world.creature_at(at));
        let can_hide = self.is_pool(world, me.at) && !beside.any(|it| it.side.fights(me.side));
        if can_hide && !me.hidden {
            world.hide(me.id);
        } else if !can_hide && me.hidden {
            world.reveal(me.id);
            world.say(format!("{} breaks the surface!", me.name));
            world.noise(me.at, 8);
        }
    }
}

impl Monster for Submerge {
    fn hearing(&self) -> Option<i32> {
        Some(1)
    }

    fn spawned(&mut self, world: &mut World) {
        self.surface_or_sink(world);
    }

    fn heard(&mut self, world: &mut World, event: Event) {
        if matches!(event, Event::Terrain { .. } | Event::Moved { .. } | Event::Died { .. }) {
            self.surface_or_sink(world);
        }
    }

    fn before_action(&mut self, world: &mut World, attempt: &mut Attempt) {
        let here = world.me().at;
        if let Action::Step(way) = attempt.action {
            attempt.cancelled = self.is_pool(world, here) && !self.is_pool(world, here.step(way));
        }
    }
}
