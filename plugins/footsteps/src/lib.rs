//! An add-on strategy: a game of grandmother's footsteps, played against statues.

use waydown_plugin::{
    Behaviour, Decision, Plugin, Strategy, StrategyRef, World, embed_pack, export_plugin,
};

/// Freezes while the hero faces it, and follows another strategy behind her back.
#[derive(Behaviour)]
struct Unwatched {
    /// What it does when she is not looking.
    #[param(default = "chase")]
    then: StrategyRef,
    frozen: bool,
}

impl Strategy for Unwatched {
    fn decide(&mut self, world: &mut World) -> Decision {
        let (me, hero) = (world.me(), world.hero());
        let (dx, dy) = hero.facing.delta();
        let is_ahead = (me.at.x - hero.at.x) * dx + (me.at.y - hero.at.y) * dy > 0;
        let is_watched = is_ahead && world.sees(hero.at, me.at);
        if std::mem::replace(&mut self.frozen, is_watched) != is_watched {
            world.pose(if is_watched { "frozen" } else { "idle" });
        }
        if is_watched { Decision::Wait } else { Decision::Ask(self.then) }
    }
}

export_plugin!(Plugin::new().strategy::<Unwatched>().files(embed_pack!("pack")));
