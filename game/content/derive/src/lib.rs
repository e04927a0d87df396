//! The macros behind `waydown-content`'s declarations. Its `keys` module explains how to write one.

mod entries;
mod key;
mod record;

use proc_macro::TokenStream;
use syn::{ItemEnum, ItemStruct, parse_macro_input};

/// For a struct that is read from a map, a field to each key.
#[proc_macro_derive(Record, attributes(record, key, keys, given))]
pub fn record(input: TokenStream) -> TokenStream {
    let item = parse_macro_input!(input as ItemStruct);
    record::expand(&item).unwrap_or_else(syn::Error::into_compile_error).into()
}

/// For an enum that is read from a map, a variant to each key.
#[proc_macro_derive(Entries, attributes(key))]
pub fn entries(input: TokenStream) -> TokenStream {
    let item = parse_macro_input!(input as ItemEnum);
    entries::expand(&item).unwrap_or_else(syn::Error::into_compile_error).into()
}
