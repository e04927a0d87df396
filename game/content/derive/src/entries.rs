//! `#[derive(Entries)]`.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::{Error, ItemEnum, Result, Type, parse_quote};

use crate::key::Key;

pub fn expand(item: &ItemEnum) -> Result<TokenStream> {
    let [mut constants, mut descriptions, mut reads, mut writes] = [const { Vec::new() }; 4];
    for variant in &item.variants {
        let (name, types) = (&variant.ident, variant.fields.iter().map(|it| &it.ty));
        let parts: Vec<_> = (0..types.len()).map(|index| format_ident!("part{index}")).collect();
        // A variant with several fields is read and written as a tuple.
        let (ty, whole, value): (Type, _, _) = match &parts[..] {
            [part] => (parse_quote!(#(#types)*), quote!(#part), quote!(#part)),
            _ => (
                parse_quote!((#(#types),*)),
                quote!((#(#parts),*)),
                quote!(&(#(#parts.to_owned()),*)),
            ),
        };
        let keys = Key::all(&variant.attrs, &snake_case(&name.to_string()), &ty)?;
        if keys.is_empty() {
            return Err(Error::new_spanned(variant, "this needs `#[key(...)]`"));
        }
        constants.extend(Key::constants(&keys));
        for key in &keys {
            let (node, read) = (key.node(), key.read());
            let nodes = if key.each {
                quote!(crate::yaml::Node::items)
            } else {
                quote!(std::slice::from_ref)
            };
            descriptions.push(key.description(None));
            reads.push(quote! {
                let node = #node;
                for node in node.map_or(&[][..], #nodes) {
                    if let Some(#whole) = #read {
                        found.push((node.place.clone(), Self::#name(#(#parts),*)));
                    }
                }
            });
        }
        let adds = keys.iter().map(|key| key.write(value.clone()));
        writes.push(quote!(Self::#name(#(#parts),*) => { #(#adds;)* }));
    }
    let name = &item.ident;
    Ok(quote! {
        impl #name { #(#constants)* }

        impl crate::keys::Keyed for #name {
            const TITLE: &'static str = stringify!(#name);

            fn keys() -> &'static [crate::Key] {
                static KEYS: std::sync::OnceLock<Vec<crate::Key>> = std::sync::OnceLock::new();
                KEYS.get_or_init(|| vec![#(#descriptions),*])
            }
        }

        impl crate::keys::Entries for #name {
            fn read_all(
                reader: &mut crate::read::Reader,
                fields: &mut crate::read::Fields,
            ) -> Vec<(crate::Place, Self)> {
                let mut found = Vec::new();
                #(#reads)*
                found
            }

            fn write_into(&self, writer: crate::Writer, map: &mut crate::yaml::Yaml) {
                match self { #(#writes)* }
            }
        }
    })
}

fn snake_case(camel: &str) -> String {
    let mut snake = String::new();
    for letter in camel.chars() {
        if letter.is_uppercase() && !snake.is_empty() {
            snake.push('_');
        }
        snake.push(letter.to_ascii_lowercase());
    }
    snake
}
