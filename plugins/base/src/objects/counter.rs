use waydown_plugin::{Behaviour, DungeonObject, Role, Signal, World};

/// Turns a signal on once others have come often enough.
#[derive(Behaviour)]
pub struct Counter {
    /// The signal that it sends.
    #[param(default = "counted")]
    signal: Signal,
    /// The signals that it counts, each time that one turns on.
    #[param]
    counts: Vec<Signal>,
    /// How many times.
    #[param(default = 3, min = 1, max = 1000)]
    count: i32,
    /// A signal that sets it back to none, and turns its own off.
    #[param]
    resets: Option<Signal>,
    counted: i32,
}

impl DungeonObject for Counter {
    fn roles(&self) -> Vec<Role> {
        let heard = self.counts.iter().chain(&self.resets).cloned().map(Role::Obeys);
        heard.chain([Role::MaySend(self.signal.clone())]).collect()
    }

    fn signalled(&mut self, world: &mut World, signal: &Signal, on: bool) {
        let was_full = self.counted >= self.count;
        if on {
            self.counted = if self.resets.as_ref() == Some(signal) {
                0
            } else {
                self.count.min(self.counted + 1)
            };
        }
        if was_full != (self.counted >= self.count) {
            world.signal(&self.signal, !was_full);
        }
    }
}
