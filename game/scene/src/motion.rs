//! How much, and how fast, things move on screen.

use crate::Millis;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Motion {
    /// The speed of animations, and of walking. The crawl takes its own time to be read.
    pub percent: i32,
    /// Nothing slides, lunges, flashes, flickers, drifts or idles.
    pub is_reduced: bool,
}

impl Default for Motion {
    fn default() -> Self {
        Self { percent: 100, is_reduced: false }
    }
}

impl Motion {
    pub(crate) fn speed(self) -> f64 {
        f64::from(self.percent.max(1)) / 100.0
    }

    /// The clock of whatever moves for no reason but to look alive.
    pub fn ambient(self, now: Millis) -> Millis {
        if self.is_reduced { 0.0 } else { now }
    }
}
