//! Who can see what: symmetric shadowcasting, in whole numbers.
//!
//! A clear tile is seen when the line between the two centres is open, which is the same from
//! either end. An opaque one is seen when any light falls on it.

use waydown_plugin::Pos;

pub const RADIUS: i32 = 8;

/// A set of tiles within [`RADIUS`] of a centre along each axis.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Window {
    centre: Pos,
    rows: [u32; 2 * RADIUS as usize + 1],
}

impl Window {
    pub fn around(centre: Pos) -> Self {
        Self { centre, ..Self::default() }
    }

    pub fn contains(&self, at: Pos) -> bool {
        self.bit(at).is_some_and(|(row, bit)| self.rows[row] & bit != 0)
    }

    /// Returns whether `at` is new. A tile out of reach is never added.
    pub fn insert(&mut self, at: Pos) -> bool {
        let Some((row, bit)) = self.bit(at) else { return false };
        let is_new = self.rows[row] & bit == 0;
        self.rows[row] |= bit;
        is_new
    }

    /// Row by row.
    pub fn tiles(self) -> impl Iterator<Item = Pos> {
        let square = (-RADIUS..=RADIUS)
            .flat_map(move |dy| (-RADIUS..=RADIUS).map(move |dx| self.centre.offset(dx, dy)));
        square.filter(move |&at| self.contains(at))
    }

    fn bit(&self, at: Pos) -> Option<(usize, u32)> {
        let index = |at: i32, centre: i32| {
            Some(at.wrapping_sub(centre).wrapping_add(RADIUS) as usize)
                .filter(|&it| it < self.rows.len())
        };
        Some((index(at.y, self.centre.y)?, 1 << index(at.x, self.centre.x)?))
    }
}

/// Every tile in sight of `from`.
pub fn field(from: Pos, is_opaque: impl Fn(Pos) -> bool) -> Window {
    let mut seen = Window::around(from);
    seen.insert(from);
    for ahead in [(0, -1), (1, 0), (0, 1), (-1, 0)] {
        Quarter { from, ahead, is_opaque: &is_opaque, seen: &mut seen }.scan(1, (-1, 1), (1, 1));
    }
    seen
}

/// Sideways tiles for each tile ahead, as a fraction with a positive denominator.
type Slope = (i32, i32);

struct Quarter<'a, F> {
    from: Pos,
    ahead: (i32, i32),
    is_opaque: &'a F,
    seen: &'a mut Window,
}

impl<F: Fn(Pos) -> bool> Quarter<'_, F> {
    /// Lights the row `depth` tiles ahead between two slopes, and then what lies behind its gaps.
    fn scan(&mut self, depth: i32, mut left: Slope, right: Slope) {
        if depth > RADIUS {
            return;
        }
        let first = (2 * depth * left.0 + left.1).div_euclid(2 * left.1);
        let last = -(-2 * depth * right.0 + right.1).div_euclid(2 * right.1);
        let mut in_gap = false;
        for side in first..=last {
            let at = self.from.offset(
                self.ahead.0 * depth + self.ahead.1 * side,
                self.ahead.1 * depth + self.ahead.0 * side,
            );
            let opaque = (self.is_opaque)(at);
            let near_edge = (2 * side - 1, 2 * depth);
            if !opaque && !in_gap && side > first {
                left = near_edge;
            }
            let centre_is_lit =
                side * left.1 >= depth * left.0 && side * right.1 <= depth * right.0;
            if (opaque || centre_is_lit) && depth * depth + side * side <= RADIUS * RADIUS {
                self.seen.insert(at);
            }
            if opaque && in_gap {
                self.scan(depth + 1, left, near_edge);
            }
            in_gap = !opaque;
        }
        if in_gap {
            self.scan(depth + 1, left, right);
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    #[test]
    fn a_pillar_casts_a_shadow_and_is_seen_itself() {
        let seen = field(Pos::new(0, 0), |at| at == Pos::new(2, 0));
        let row: Vec<bool> = (0..5).map(|x| seen.contains(Pos::new(x, 0))).collect();
        assert_eq!(row, [true, true, true, false, false]);
        assert!(seen.contains(Pos::new(3, 1)));
    }

    #[test]
    fn open_ground_is_seen_for_eight_tiles() {
        let seen = field(Pos::new(0, 0), |_| false);
        assert!(seen.tiles().all(|at| at.x * at.x + at.y * at.y <= 64));
        assert_eq!(seen.tiles().count(), 197);
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn sight_is_symmetric(walls in prop::collection::vec(prop::bool::weighted(0.2), 16 * 16)) {
            let is_opaque = |at: Pos| !(0..16).contains(&at.x) || !(0..16).contains(&at.y) || walls[(at.y * 16 + at.x) as usize];
            let clear: Vec<Pos> = (0..256).map(|index| Pos::new(index % 16, index / 16)).filter(|&at| !is_opaque(at)).collect();
            let fields: Vec<Window> = clear.iter().map(|&at| field(at, is_opaque)).collect();
            for (a, from_a) in clear.iter().zip(&fields) {
                for (b, from_b) in clear.iter().zip(&fields) {
                    prop_assert_eq!(from_a.contains(*b), from_b.contains(*a), "{} and {}", a, b);
                }
            }
        }
    }
}
