//! How much, and how fast, things move on screen.

/// Milliseconds on any steady clock.
pub type Millis = f64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Motion {
    /// The speed of animations, and of walking. It does not hurry the crawl, which must be read.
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

    /// The clock for idle animations and flicker, which stands still when motion is reduced.
    pub fn ambient(self, now: Millis) -> Millis {
        if self.is_reduced { 0.0 } else { now }
    }
}
