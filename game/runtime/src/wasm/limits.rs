//! What a module may use. `docs/webassembly.md` states each of these.

/// For one call. An instruction takes about one unit.
pub const FUEL: u64 = 200_000_000;
/// Bytes by which one behaviour's calls may grow the module's memory, in all.
pub const BEHAVIOUR_MEMORY: usize = 64 << 20;
/// What a generator gets besides, for each tile of the map.
pub const FUEL_PER_TILE: u64 = 50_000;
pub const MEMORY_PER_TILE: usize = 256;
/// Bytes of one module's memory in one game.
pub const MODULE_MEMORY: usize = 512 << 20;
/// Calls inside one another.
pub const CALL_DEPTH: usize = 20_000;
/// Bytes of the interpreter's stack. Rust keeps another of 1 MiB, in the module's own memory.
pub const STACK_BYTES: usize = 16 << 20;
/// Functions that are called through a pointer.
pub const TABLE_ENTRIES: usize = 1 << 18;
/// How often a behaviour may run into a limit at one job, before that job fails without being tried.
pub const OVERRUNS: usize = 3;

/// The fuel for an import, besides one unit for each byte that crosses. It keeps a loop of queries
/// from lasting much longer than a loop of instructions.
#[derive(Clone, Copy)]
pub enum Price {
    Fixed(u64),
    /// It may search the whole level.
    PerTile,
}

impl Price {
    pub fn of(import: &str) -> Self {
        match import {
            "thing" | "tile" | "roll" | "reply_tile" => Self::Fixed(50),
            "step" | "path_distance" | "would_strand_hero" => Self::PerTile,
            "log" => Self::Fixed(20_000),
            _ => Self::Fixed(1000),
        }
    }
}
