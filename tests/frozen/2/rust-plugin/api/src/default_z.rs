//! The drawing order of things whose YAML and behaviours set none. Higher is on top.

/// The dead, who lie under their loot.
pub const CORPSE: i32 = 2;
/// A dungeon object or an item.
pub const OBJECT: i32 = 5;
/// A living monster.
pub const MONSTER: i32 = 9;
/// The hero.
pub const HERO: i32 = 10;
