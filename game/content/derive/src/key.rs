//! One `#[key(...)]`, and the code that both macros make of it.

use std::collections::BTreeSet;

use proc_macro2::TokenStream;
use quote::{ToTokens, format_ident, quote};
use syn::punctuated::Punctuated;
use syn::{Attribute, Error, Expr, GenericArgument, Lit, PathArguments, Result, Token, Type};

/// The comma-separated inside of an attribute.
pub struct Arguments(Vec<Expr>);

impl Arguments {
    pub fn of(attribute: &Attribute) -> Result<Self> {
        let all = attribute.parse_args_with(Punctuated::<Expr, Token![,]>::parse_terminated)?;
        Ok(Self(all.into_iter().collect()))
    }

    pub fn first(&mut self, attribute: &Attribute) -> Result<Expr> {
        if self.0.is_empty() {
            return Err(Error::new_spanned(attribute, "this needs an argument"));
        }
        Ok(self.0.remove(0))
    }

    /// Takes out a bare `name`.
    pub fn flag(&mut self, name: &str) -> bool {
        self.0.extract_if(.., |it| is_word(it, name)).count() > 0
    }

    /// Takes out `name = value`.
    pub fn value(&mut self, name: &str) -> Option<Expr> {
        let (index, value) = self.0.iter().enumerate().find_map(|(index, it)| match it {
            Expr::Assign(pair) if is_word(&pair.left, name) => Some((index, *pair.right.clone())),
            _ => None,
        })?;
        self.0.remove(index);
        Some(value)
    }

    pub fn finish(self) -> Result<()> {
        self.0.first().map_or(Ok(()), |it| Err(Error::new_spanned(it, "unknown option")))
    }
}

pub struct Key {
    name: String,
    help: String,
    ty: Type,
    codec: TokenStream,
    default: Option<Expr>,
    pub or: Option<Expr>,
    only: Option<Expr>,
    required: bool,
    pub each: bool,
    blank: bool,
    hidden: bool,
    takes: String,
}

impl Key {
    /// Every key that `attributes` declare for a value of type `ty`.
    pub fn all(attributes: &[Attribute], usual_name: &str, ty: &Type) -> Result<Vec<Self>> {
        let parse = |attribute| {
            let mut arguments = Arguments::of(attribute)?;
            let codec = arguments.first(attribute)?;
            let key = Self {
                name: arguments.value("name").and_then(|it| text(&it)).unwrap_or(usual_name.into()),
                help: help(attributes),
                ty: ty.clone(),
                codec: match inside(ty, "Option") {
                    Some(_) => quote!(crate::codec::Optional(#codec)),
                    None => codec.into_token_stream(),
                },
                default: arguments.value("default"),
                or: arguments.value("or"),
                only: arguments.value("only"),
                required: arguments.flag("required"),
                each: arguments.flag("each"),
                blank: arguments.flag("blank"),
                hidden: arguments.flag("hidden"),
                takes: arguments.value("takes").and_then(|it| text(&it)).unwrap_or_default(),
            };
            if key.help.is_empty() {
                return Err(Error::new_spanned(
                    attribute,
                    "a key needs a doc comment, as its help",
                ));
            }
            arguments.finish().map(|()| key)
        };
        attributes.iter().filter(|it| it.path().is_ident("key")).map(parse).collect()
    }

    /// Such as `pub const DROP_CHANCE: &str = "drop_chance";`, once for each name.
    pub fn constants(keys: &[Self]) -> impl Iterator<Item = TokenStream> {
        let names: BTreeSet<&String> = keys.iter().map(|key| &key.name).collect();
        names.into_iter().map(|name| {
            let (constant, doc) =
                (format_ident!("{}", name.to_uppercase()), format!("The key `{name}`."));
            quote!(#[doc = #doc] pub const #constant: &'static str = #name;)
        })
    }

    /// Its value when a file leaves it out, unless that depends on the file.
    pub fn fixed_default(&self) -> Option<TokenStream> {
        match &self.default {
            Some(default) => Some(default.to_token_stream()),
            None if self.required || self.or.is_some() => None,
            None => Some(quote!(Default::default())),
        }
    }

    /// The `Key` that forms and the JSON Schema are made from.
    pub fn description(&self, default: Option<TokenStream>) -> TokenStream {
        let Self { name, help, ty, codec, required, hidden, takes, .. } = self;
        let mut shape = quote!(crate::keys::Codec::<#ty>::shape(&#codec));
        if self.each {
            shape = quote!(crate::Shape::list(#shape));
        }
        let default = default.map_or(
            quote!(crate::yaml::Yaml::Null),
            |value| quote!(crate::keys::written_default::<#ty>(&#codec, &#value)),
        );
        let only = self.only.as_ref().map_or(quote!(None), |it| quote!(Some(crate::FileType::#it)));
        let may_be_blank = self.may_be_blank();
        let empty_differs = inside(ty, "Option").is_some_and(|it| inside(it, "Vec").is_some());
        quote!(crate::Key {
            name: #name.into(),
            help: #help.into(),
            shape: #shape,
            default: #default,
            required: #required,
            may_be_blank: #may_be_blank,
            empty_differs: #empty_differs,
            hidden: #hidden,
            takes: #takes,
            only: #only,
        })
    }

    /// The `Option<&Node>` that `fields` holds for it.
    pub fn node(&self) -> TokenStream {
        let name = &self.name;
        let node = match (self.required, self.may_be_blank()) {
            (true, _) => quote!(fields.need(#name)),
            (false, true) => quote!(fields.get_or_blank(#name)),
            (false, false) => quote!(fields.get(#name)),
        };
        self.where_it_applies(quote!(reader.within.file_type), node, quote!(None))
    }

    /// Reads `node`.
    pub fn read(&self) -> TokenStream {
        let Self { ty, codec, .. } = self;
        quote!(crate::keys::Codec::<#ty>::read(&#codec, reader, node))
    }

    /// Adds `value` to `map`.
    pub fn write(&self, value: TokenStream) -> TokenStream {
        let Self { name, ty, codec, .. } = self;
        let written = quote!(crate::keys::Codec::<#ty>::write(&#codec, writer, #value));
        let add = if self.each { quote!(push_under) } else { quote!(insert) };
        self.where_it_applies(quote!(writer.file_type), quote!(map.#add(#name, #written)), quote!())
    }

    fn where_it_applies(
        &self,
        file_type: TokenStream,
        then: TokenStream,
        otherwise: TokenStream,
    ) -> TokenStream {
        match &self.only {
            Some(only) => quote! {
                match #file_type { crate::FileType::#only => { #then } _ => { #otherwise } }
            },
            None => then,
        }
    }

    /// A list that is empty by default may be left blank, as when every item is commented out.
    fn may_be_blank(&self) -> bool {
        let has_other_default = self.required || self.default.is_some() || self.or.is_some();
        self.blank || self.each || (inside(&self.ty, "Vec").is_some() && !has_other_default)
    }
}

fn is_word(expression: &Expr, word: &str) -> bool {
    matches!(expression, Expr::Path(it) if it.path.is_ident(word))
}

fn text(expression: &Expr) -> Option<String> {
    let Expr::Lit(literal) = expression else { return None };
    if let Lit::Str(text) = &literal.lit { Some(text.value()) } else { None }
}

fn help(attributes: &[Attribute]) -> String {
    let docs = attributes.iter().filter(|it| it.path().is_ident("doc"));
    let lines = docs.filter_map(|it| text(&it.meta.require_name_value().ok()?.value));
    lines.map(|line| line.trim().to_owned()).collect::<Vec<_>>().join(" ")
}

/// The `T` of `wrapper<T>`.
fn inside<'a>(ty: &'a Type, wrapper: &str) -> Option<&'a Type> {
    let Type::Path(path) = ty else { return None };
    let last = path.path.segments.last().filter(|it| it.ident == wrapper)?;
    let PathArguments::AngleBracketed(arguments) = &last.arguments else { return None };
    if let GenericArgument::Type(inner) = arguments.args.first()? { Some(inner) } else { None }
}
