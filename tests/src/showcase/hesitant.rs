//! A strategy that wraps another.

use waydown_plugin::*;

/// Follows another strategy on every second turn.
#[derive(Behaviour)]
pub struct Hesitant {
    /// What it does when it does not hesitate.
    #[param(default = "chase")]
    then: StrategyRef,
    ready: bool,
}

impl Strategy for Hesitant {
    fn decide(&mut self, _: &mut World) -> Decision {
        self.ready = !self.ready;
        if self.ready { Decision::Wait } else { Decision::Ask(self.then) }
    }
}
