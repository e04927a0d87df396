//! The macros that `waydown-plugin` re-exports and documents.

#![forbid(unsafe_code)]

mod behaviour;
mod embed;

use proc_macro::TokenStream;
use syn::parse_macro_input;

/// Implements `Behaviour`: fields marked `#[param]` come from YAML, and the others are saved state.
#[proc_macro_derive(Behaviour, attributes(behaviour, param))]
pub fn derive_behaviour(input: TokenStream) -> TokenStream {
    behaviour::expand(&parse_macro_input!(input))
        .unwrap_or_else(syn::Error::into_compile_error)
        .into()
}

/// Embeds a pack folder, given relative to the crate's `Cargo.toml`, for `Plugin::files`.
///
/// Cargo notices edits to the embedded files. For it to notice new ones, the crate's `build.rs`
/// prints `cargo::rerun-if-changed=pack`.
#[proc_macro]
pub fn embed_pack(input: TokenStream) -> TokenStream {
    embed::expand(&parse_macro_input!(input)).unwrap_or_else(syn::Error::into_compile_error).into()
}
