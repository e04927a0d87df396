use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{field_where as field_of_view, *};

/// The textbook scan of one quarter, with slopes as fractions.
fn plain_scan(
    place: &dyn Fn(i32, i32) -> (Pos, bool),
    depth: i32,
    mut left: (i32, i32),
    right: (i32, i32),
    seen: &mut NearbyTiles,
) {
    let first = (2 * depth * left.0 + left.1).div_euclid(2 * left.1);
    let mut in_gap = false;
    for side in (first..=-(right.1 - 2 * depth * right.0).div_euclid(2 * right.1))
        .filter(|_| depth <= RADIUS)
    {
        let ((at, opaque), edge) = (place(depth, side), (2 * side - 1, 2 * depth));
        left = if !opaque && !in_gap && side > first { edge } else { left };
        let is_lit = side * left.1 >= depth * left.0 && side * right.1 <= depth * right.0;
        if (opaque || is_lit) && depth * depth + side * side <= RADIUS * RADIUS {
            seen.insert(at);
        }
        if std::mem::replace(&mut in_gap, !opaque) && opaque {
            plain_scan(place, depth + 1, left, edge, seen);
        }
    }
    if in_gap {
        plain_scan(place, depth + 1, left, right, seen);
    }
}

#[test]
fn a_pillar_casts_a_shadow_and_is_seen_itself() {
    let seen = field_of_view(Pos::new(0, 0), |at| at == Pos::new(2, 0));
    let row: Vec<bool> = (0..5).map(|x| seen.contains(Pos::new(x, 0))).collect();
    assert_eq!(row, [true, true, true, false, false]);
    assert!(seen.contains(Pos::new(3, 1)));
}

#[test]
fn open_ground_is_seen_for_eight_tiles() {
    let seen = field_of_view(Pos::new(0, 0), |_| false);
    assert!(seen.tiles().all(|at| at.x * at.x + at.y * at.y <= 64));
    assert_eq!(seen.tiles().count(), 197);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_tables_agree_with_the_plain_scan(walls in prop::collection::vec(prop::bool::weighted(0.15), 17 * 17)) {
        let is_opaque = |at: Pos| walls[((at.y + 8) * 17 + at.x + 8) as usize];
        let mut plain = NearbyTiles::default();
        plain.insert(Pos::default());
        for (x, y) in [(0, -1), (1, 0), (0, 1), (-1, 0)] {
            let place = |depth, side| Pos::new(x * depth + y * side, y * depth + x * side);
            plain_scan(&|depth, side| (place(depth, side), is_opaque(place(depth, side))), 1, (-1, 1), (1, 1), &mut plain);
        }
        prop_assert_eq!(field_of_view(Pos::default(), is_opaque), plain);
    }

    #[test]
    fn sight_is_symmetric(walls in prop::collection::vec(prop::bool::weighted(0.2), 16 * 16)) {
        let is_opaque = |at: Pos| !(0..16).contains(&at.x) || !(0..16).contains(&at.y) || walls[(at.y * 16 + at.x) as usize];
        let clear: Vec<Pos> = (0..256).map(|index| Pos::new(index % 16, index / 16)).filter(|&at| !is_opaque(at)).collect();
        let fields: Vec<NearbyTiles> = clear.iter().map(|&at| field_of_view(at, is_opaque)).collect();
        for (a, from_a) in clear.iter().zip(&fields) {
            for (b, from_b) in clear.iter().zip(&fields) {
                prop_assert_eq!(from_a.contains(*b), from_b.contains(*a), "{} and {}", a, b);
            }
        }
    }
}
