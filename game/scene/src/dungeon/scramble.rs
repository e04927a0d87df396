//! Variety for looks, without the game's dice.

/// A number that looks random, and is always the same for one place or thing.
pub fn scramble(a: i32, b: i32) -> u32 {
    let mixed =
        (a as u32).wrapping_mul(0x9e37_79b1) ^ (b as u32).wrapping_mul(0x85eb_ca77).rotate_left(13);
    let mixed = (mixed ^ (mixed >> 15)).wrapping_mul(0x2c1b_3c6d);
    mixed ^ (mixed >> 13)
}
