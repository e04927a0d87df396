//! Writes `include/waydown.h` from the Rust source of the ABI.
//!
//! The ABI is declared through macros, which cbindgen cannot expand on stable Rust.

#![forbid(unsafe_code)]

mod declarations;
mod queries;
mod render;

use std::error::Error;
use std::fs;

const HEADER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../include/waydown.h");

/// In the order in which C needs them.
const SOURCES: &[&str] = &[
    include_str!("../../src/abi/codes.rs"),
    include_str!("../../src/interface/hooks.rs"),
    include_str!("../../src/interface/effects.rs"),
    include_str!("../../src/event.rs"),
    include_str!("../../src/geometry.rs"),
    include_str!("../../src/thing.rs"),
    include_str!("../../src/combat.rs"),
    include_str!("../../src/roles.rs"),
    include_str!("../../src/param/mod.rs"),
    include_str!("../../src/abi/memory.rs"),
    include_str!("../../src/abi/levels.rs"),
    include_str!("../../src/abi/calls.rs"),
    include_str!("../../src/interface/queries.rs"),
    include_str!("../../src/abi/tables.rs"),
    include_str!("../../src/abi/layout.rs"),
];

fn header() -> Result<String, Box<dyn Error>> {
    let mut abi = declarations::Abi::default();
    for source in SOURCES {
        abi.add(source)?;
    }
    Ok(render::header(&abi)?)
}

fn main() -> Result<(), Box<dyn Error>> {
    Ok(fs::write(HEADER, header()?)?)
}

#[test]
fn the_header_is_up_to_date() {
    let is_current = fs::read_to_string(HEADER).unwrap() == header().unwrap();
    assert!(is_current, "waydown.h is stale; run `cargo run -p waydown-header`");
}
