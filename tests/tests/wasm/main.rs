//! WebAssembly modules in the rules, without the binary or a window.

mod forgeries;
mod sandbox;
mod twins;
