//! `#[derive(Record)]`.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::{Attribute, Error, Expr, Field, ItemStruct, Result};

use crate::key::{Arguments, Key};

/// The generated code, with a piece for each field in turn.
#[derive(Default)]
struct Pieces {
    constants: Vec<TokenStream>,
    descriptions: Vec<TokenStream>,
    /// Each binds a variable with the field's name, which later fields' `or` can use.
    reads: Vec<TokenStream>,
    values: Vec<TokenStream>,
    writes: Vec<TokenStream>,
    /// The fields that `with_defaults` must be told.
    parameters: Vec<TokenStream>,
    defaults: Vec<TokenStream>,
}

pub fn expand(item: &ItemStruct) -> Result<TokenStream> {
    let mut pieces = Pieces::default();
    for field in &item.fields {
        match (attribute(&field.attrs, "given"), attribute(&field.attrs, "keys")) {
            (Some(given), _) => pieces.given(field, &given.parse_args()?),
            (_, Some(group)) => pieces.group(field, group)?,
            _ => pieces.key(field)?,
        }
    }
    let Pieces { constants, descriptions, reads, values, writes, parameters, defaults } = pieces;
    let (mut check, mut with_defaults, mut overrides) = (None, None, None);
    if let Some(options) = attribute(&item.attrs, "record") {
        let mut options = Arguments::of(options)?;
        check =
            options.value("check").map(|check| quote!(.inspect(|it| #check(it, reader, fields))));
        with_defaults = options.flag("defaults").then(|| {
            quote! {
                /// Takes the fields that have no fixed default, and gives the others theirs.
                pub fn with_defaults(#(#parameters),*) -> Self { Self { #(#defaults),* } }
            }
        });
        overrides = options.value("overrides").map(|name| override_enum(item, &name));
        options.finish()?;
    }
    let name = &item.ident;
    Ok(quote! {
        impl #name { #(#constants)* #with_defaults }

        #overrides

        impl crate::keys::Keyed for #name {
            const TITLE: &'static str = stringify!(#name);

            fn keys() -> &'static [crate::Key] {
                static KEYS: std::sync::OnceLock<Vec<crate::Key>> = std::sync::OnceLock::new();
                KEYS.get_or_init(|| [#(#descriptions),*].concat())
            }
        }

        impl crate::keys::Record for #name {
            fn read(
                reader: &mut crate::read::Reader,
                fields: &mut crate::read::Fields,
            ) -> Option<Self> {
                #(#reads)*
                Some(Self { #(#values),* }) #check
            }

            fn write_into(&self, writer: crate::Writer, map: &mut crate::yaml::Yaml) {
                #(#writes;)*
            }
        }
    })
}

fn attribute<'a>(attributes: &'a [Attribute], name: &str) -> Option<&'a Attribute> {
    attributes.iter().find(|it| it.path().is_ident(name))
}

impl Pieces {
    fn given(&mut self, field @ Field { ident, ty, .. }: &Field, value: &Expr) {
        self.reads.push(quote!(let #ident: #ty = #value;));
        self.values.push(quote!(#ident));
        self.has_no_default(field);
    }

    fn group(&mut self, field @ Field { ident, .. }: &Field, attribute: &Attribute) -> Result<()> {
        let mut arguments = Arguments::of(attribute)?;
        let group = arguments.first(attribute)?;
        let group =
            if arguments.flag("optional") { quote!(Option<#group>) } else { quote!(#group) };
        let group = quote!(<#group as crate::keys::Flattened>);
        self.descriptions.push(quote!(#group::keys()));
        self.reads.push(quote!(let #ident = #group::read(reader, fields);));
        self.values.push(quote!(#ident: #ident?));
        self.writes.push(quote!(#group::write_into(&self.#ident, writer, map)));
        self.has_no_default(field);
        arguments.finish()
    }

    fn key(&mut self, field: &Field) -> Result<()> {
        let Field { ident, ty, attrs, .. } = field;
        let keys = Key::all(attrs, &quote!(#ident).to_string(), ty)?;
        let first = keys.first().ok_or_else(|| {
            Error::new_spanned(field, "this needs `#[key(...)]`, `#[keys(...)]` or `#[given(...)]`")
        })?;
        self.constants.extend(Key::constants(&keys));
        self.reads.push(quote!(let #ident: Option<#ty> = None;));
        for key in &keys {
            let (node, read) = (key.node(), key.read());
            let description = key.description(key.fixed_default());
            self.descriptions.push(quote!(vec![#description]));
            self.reads.push(quote! {
                let node = #node;
                let #ident = #ident.or(node.and_then(|node| #read));
            });
            self.writes.push(key.write(quote!(&self.#ident)));
        }
        let default = first.fixed_default();
        let fallback = match (&first.or, &default) {
            (Some(or), _) => Some(quote!(#or)),
            (None, default) => default.as_ref().map(|it| quote!(Some(#it))),
        };
        self.reads.extend(fallback.map(|it| quote!(let #ident = #ident.or_else(|| #it);)));
        self.values.push(quote!(#ident: #ident?));
        match default {
            Some(default) => self.defaults.push(quote!(#ident: #default)),
            None => self.has_no_default(field),
        }
        Ok(())
    }

    fn has_no_default(&mut self, Field { ident, ty, .. }: &Field) {
        self.parameters.push(quote!(#ident: #ty));
        self.defaults.push(quote!(#ident));
    }
}

/// An enum with a variant for each key's field, and a method that sets that field.
fn override_enum(item: &ItemStruct, name: &Expr) -> TokenStream {
    let (mut variants, mut arms) = (Vec::new(), Vec::new());
    for Field { ident, ty, attrs, .. } in &item.fields {
        if attribute(attrs, "key").is_some() {
            let variant = format_ident!("{}", camel_case(&quote!(#ident).to_string()));
            variants.push(quote!(#(#attrs)* #variant(#ty)));
            arms.push(quote!(#name::#variant(value) => self.#ident = value));
        }
    }
    let record = &item.ident;
    let doc = format!("One field of a [`{record}`] with another value, as `with` gives it.");
    quote! {
        #[doc = #doc]
        #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize, crate::keys::Entries)]
        #[serde(rename_all = "snake_case")]
        pub enum #name { #(#variants),* }

        impl #record {
            pub fn set(&mut self, field: #name) {
                match field { #(#arms),* }
            }
        }
    }
}

fn camel_case(snake: &str) -> String {
    let capitalise = |word: &str| {
        let (initial, rest) = word.split_at(word.len().min(1));
        initial.to_uppercase() + rest
    };
    snake.split('_').map(capitalise).collect()
}
