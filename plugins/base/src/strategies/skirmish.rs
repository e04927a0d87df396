use waydown_plugin::{Behaviour, Decision, Strategy, StrategyRef, World};

/// Darts away after each blow, and then comes back.
#[derive(Behaviour)]
pub struct Skirmish {
    /// Steps that it takes away.
    #[param(default = 1, min = 1, max = 8)]
    steps: i32,
    /// How it closes in.
    #[param(default = "chase")]
    then: StrategyRef,
    retreating: i32,
}

impl Strategy for Skirmish {
    fn decide(&mut self, world: &mut World) -> Decision {
        if self.retreating > 0 {
            self.retreating -= 1;
            if let Some(step) =
                world.nearest_foe(self.steps).and_then(|foe| world.step_away(foe.at))
            {
                return Decision::Step(step);
            }
        }
        world.nearest_foe(1).map_or(Decision::Ask(self.then), |foe| {
            self.retreating = self.steps;
            Decision::Attack(foe.id)
        })
    }
}
