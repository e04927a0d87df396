//! `#[derive(Behaviour)]`.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use syn::ext::IdentExt;
use syn::{Attribute, Data, DeriveInput, Expr, ExprLit, Field, Lit, Meta};

pub fn expand(input: &DeriveInput) -> syn::Result<TokenStream> {
    let Data::Struct(data) = &input.data else {
        return Err(syn::Error::new_spanned(input, "a behaviour is a struct"));
    };
    let (mut params, mut fields, mut saves, mut restores) = (vec![], vec![], vec![], vec![]);
    for field in &data.fields {
        let Some(ident) = &field.ident else {
            return Err(syn::Error::new_spanned(field, "a behaviour's fields need names"));
        };
        let name = ident.unraw().to_string();
        if let Some(attribute) = field.attrs.iter().find(|it| it.path().is_ident("param")) {
            let index = params.len();
            params.push(declare_param(&name, field, attribute)?);
            fields.push(quote!(#ident: arguments.get(#index, #name)?));
        } else {
            fields.push(quote!(#ident: ::core::default::Default::default()));
            saves.push(quote!(state.set(#name, &self.#ident)?;));
            restores.push(quote!(if let Some(saved) = state.get(#name)? { self.#ident = saved; }));
        }
    }

    let ident = &input.ident;
    let mut id = kebab_case(&ident.to_string()).into_token_stream();
    let mut extras = Vec::new();
    for attribute in input.attrs.iter().filter(|it| it.path().is_ident("behaviour")) {
        attribute.parse_nested_meta(|meta| {
            let value: Expr = meta.value()?.parse()?;
            if meta.path.is_ident("id") {
                id = quote!(#value);
            } else if meta.path.is_ident("version") {
                extras.push(quote!(const STATE_VERSION: u32 = #value;));
            } else if meta.path.is_ident("migrate") {
                extras.push(quote! {
                    fn migrate(from: u32, state: &mut ::waydown_plugin::State)
                        -> ::core::result::Result<(), ::std::string::String> { #value(from, state) }
                });
            } else {
                return Err(meta.error("expected `id`, `version` or `migrate`"));
            }
            Ok(())
        })?;
    }

    let (help, is_stateless) = (doc_text(&input.attrs), saves.is_empty());
    Ok(quote! {
        #[allow(unused_variables)]
        impl ::waydown_plugin::Behaviour for #ident {
            const ID: &'static str = #id;
            const HELP: &'static str = #help;
            const PARAMS: &'static [::waydown_plugin::Param] = &[#(#params),*];
            const IS_STATELESS: bool = #is_stateless;
            #(#extras)*

            fn new(arguments: &::waydown_plugin::Arguments)
                -> ::core::result::Result<Self, ::std::string::String> {
                Ok(Self { #(#fields),* })
            }

            fn save(&self, state: &mut ::waydown_plugin::State)
                -> ::core::result::Result<(), ::std::string::String> {
                #(#saves)*
                Ok(())
            }

            fn restore(&mut self, state: &::waydown_plugin::State)
                -> ::core::result::Result<(), ::std::string::String> {
                #(#restores)*
                Ok(())
            }
        }
    })
}

fn declare_param(name: &str, field: &Field, attribute: &Attribute) -> syn::Result<TokenStream> {
    let (ty, help) = (&field.ty, doc_text(&field.attrs));
    let mut param = quote!(::waydown_plugin::Param::new::<#ty>(#name, #help));
    if matches!(attribute.meta, Meta::List(_)) {
        attribute.parse_nested_meta(|meta| {
            let value: Expr = meta.value()?.parse()?;
            param.extend(match meta.path.get_ident().map(ToString::to_string).as_deref() {
                Some("default") => {
                    let yaml = yaml_text(&value);
                    quote!(.default(#yaml))
                }
                Some("min") => quote!(.min(#value)),
                Some("max") => quote!(.max(#value)),
                Some("choices") => quote!(.choices(&#value)),
                _ => return Err(meta.error("expected `default`, `min`, `max` or `choices`")),
            });
            Ok(())
        })?;
    }
    Ok(param)
}

/// Rust's literals and arrays of them are also flow YAML, once a minus sign is kept with its number.
fn yaml_text(value: &Expr) -> String {
    match value {
        Expr::Lit(ExprLit { lit: Lit::Str(text), .. }) => {
            format!("'{}'", text.value().replace('\'', "''"))
        }
        Expr::Array(array) => {
            format!("[{}]", array.elems.iter().map(yaml_text).collect::<Vec<_>>().join(", "))
        }
        other => other.to_token_stream().to_string().replace([' ', '_'], ""),
    }
}

fn doc_text(attributes: &[Attribute]) -> String {
    let lines = attributes.iter().filter(|it| it.path().is_ident("doc")).filter_map(|it| match &it
        .meta
        .require_name_value()
        .ok()?
        .value
    {
        Expr::Lit(ExprLit { lit: Lit::Str(line), .. }) => Some(line.value().trim().to_owned()),
        _ => None,
    });
    lines.collect::<Vec<_>>().join(" ")
}

fn kebab_case(name: &str) -> String {
    let mut id = String::new();
    for letter in name.chars() {
        if letter.is_uppercase() && !id.is_empty() {
            id.push('-');
        }
        id.extend(letter.to_lowercase());
    }
    id
}
