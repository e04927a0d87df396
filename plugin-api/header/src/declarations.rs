//! Reading the ABI's constants, structs and layout from Rust source.

use proc_macro2::TokenTree;
use syn::parse::{ParseStream, Parser};
use syn::{
    Attribute, Expr, Fields, FieldsNamed, Ident, ImplItem, Item, Lit, LitInt, Token, Type, braced,
};

use crate::queries::function_pointer;

/// The macros whose rows begin with `NAME = VALUE =>`.
const ROW_TABLES: [&str; 4] = ["hooks", "effects", "events", "roles"];

pub struct Constant {
    pub name: String,
    pub docs: Vec<String>,
    pub value: u32,
}

pub struct Struct {
    pub name: String,
    pub docs: Vec<String>,
    pub fields: Vec<StructMember>,
}

pub struct StructMember {
    pub name: String,
    pub docs: Vec<String>,
    pub ty: Type,
}

pub struct Layout {
    pub name: String,
    pub size: usize,
    pub offsets: Vec<(String, usize)>,
}

#[derive(Default)]
pub struct Abi {
    /// Each list of codes, after the lines of the comment on the whole list.
    pub codes: Vec<(Vec<String>, Vec<Constant>)>,
    pub structs: Vec<Struct>,
    pub layouts: Vec<Layout>,
}

impl Abi {
    pub fn add(&mut self, source: &str) -> syn::Result<()> {
        // A list of codes states its fallback in a plain comment, which syn would drop.
        let lines = source
            .lines()
            .map(|line| line.strip_prefix("// ").map_or(line.to_owned(), |it| format!("/// {it}")));
        for item in syn::parse_file(&lines.collect::<Vec<_>>().join("\n"))?.items {
            match item {
                Item::Macro(item) if item.mac.path.is_ident("codes") => {
                    self.codes.push((docs(&item.attrs), each(item.mac.tokens, code)?));
                }
                Item::Macro(item) if ROW_TABLES.iter().any(|it| item.mac.path.is_ident(it)) => {
                    self.codes.push((docs(&item.attrs), each(item.mac.tokens, row)?));
                }
                Item::Macro(item) if item.mac.path.is_ident("queries") => {
                    let (table, layout) = item.mac.parse_body_with(queries)?;
                    self.structs.push(table);
                    self.layouts.push(layout);
                }
                Item::Macro(item) if item.mac.path.is_ident("coded") => {
                    self.codes.push(item.mac.parse_body_with(coded)?)
                }
                Item::Macro(item) if item.mac.path.is_ident("tables") => {
                    self.structs.extend(each(item.mac.tokens, table)?)
                }
                Item::Macro(item) if item.mac.path.is_ident("layout") => {
                    self.layouts.extend(each(item.mac.tokens, layout)?)
                }
                Item::Struct(item) if item.attrs.iter().any(|it| it.path().is_ident("repr")) => {
                    self.structs.push(Struct {
                        name: item.ident.to_string(),
                        docs: docs(&item.attrs),
                        fields: fields(&item.fields),
                    });
                }
                Item::Impl(item)
                    if matches!(&*item.self_ty, Type::Path(it) if it.path.is_ident("Whom"))
                        && item.trait_.is_none() =>
                {
                    self.codes.push((
                        vec!["Sets of movers; combine them with `|`.".into()],
                        item.items.iter().filter_map(mover).collect(),
                    ));
                }
                _ => {}
            }
        }
        Ok(())
    }
}

fn each<T>(
    tokens: proc_macro2::TokenStream,
    one: fn(ParseStream) -> syn::Result<T>,
) -> syn::Result<Vec<T>> {
    let all = |input: ParseStream| {
        std::iter::from_fn(|| (!input.is_empty()).then(|| one(input))).collect()
    };
    all.parse2(tokens)
}

fn docs(attributes: &[Attribute]) -> Vec<String> {
    let line =
        |attribute: &Attribute| match literal(&attribute.meta.require_name_value().ok()?.value)? {
            Lit::Str(line) => Some(line.value().trim().to_owned()),
            _ => None,
        };
    attributes.iter().filter_map(line).collect()
}

fn literal(value: &Expr) -> Option<&Lit> {
    if let Expr::Lit(it) = value { Some(&it.lit) } else { None }
}

fn number(value: &Expr) -> Option<u32> {
    match (value, literal(value)) {
        (_, Some(Lit::Int(number))) => number.base10_parse().ok(),
        (Expr::Path(it), _) if it.path.segments.last()?.ident == "MAX" => Some(u32::MAX),
        (Expr::Call(call), _) => number(call.args.first()?),
        _ => None,
    }
}

/// `NAME = VALUE`, and then `;` or `,`.
fn code(input: ParseStream) -> syn::Result<Constant> {
    let docs = docs(&input.call(Attribute::parse_outer)?);
    let (name, _, value): (Ident, Token![=], Expr) =
        (input.parse()?, input.parse()?, input.parse()?);
    input.parse::<proc_macro2::Punct>()?;
    let value =
        number(&value).ok_or_else(|| input.error(format!("`{name}` is not a plain number")))?;
    Ok(Constant { name: name.to_string(), docs, value })
}

/// The code that a row declares. The rest of the row is for Rust alone.
fn row(input: ParseStream) -> syn::Result<Constant> {
    // A table may open by naming its variables or its lifetime.
    while !input.peek(Token![#]) {
        input.parse::<TokenTree>()?;
    }
    let docs = docs(&input.call(Attribute::parse_outer)?);
    let (name, _, value): (Ident, Token![=], LitInt) =
        (input.parse()?, input.parse()?, input.parse()?);
    while input.parse::<Option<Token![;]>>()?.is_none() {
        input.parse::<TokenTree>()?;
    }
    Ok(Constant { name: name.to_string(), docs, value: value.base10_parse()? })
}

/// The table of queries, which ends in a function pointer.
fn queries(input: ParseStream) -> syn::Result<(Struct, Layout)> {
    let (table_docs, name) =
        (docs(&input.call(Attribute::parse_outer)?), input.parse::<Ident>()?.to_string());
    input.parse::<Token![;]>()?;
    let (mut fields, mut offsets) = (vec![size_member()?], vec![("size".to_owned(), 0)]);
    while !input.is_empty() {
        let docs = docs(&input.call(Attribute::parse_outer)?);
        let (offset, _, name): (LitInt, Token![=>], Ident) =
            (input.parse()?, input.parse()?, input.parse()?);
        let ty = match input.parse::<Option<Token![:]>>()? {
            Some(_) => input.parse()?,
            None => function_pointer(input)?,
        };
        input.parse::<Token![;]>()?;
        offsets.push((name.to_string(), offset.base10_parse()?));
        fields.push(StructMember { name: name.to_string(), docs, ty });
    }
    let size = offsets[offsets.len() - 1].1 + size_of::<u64>();
    Ok((Struct { name: name.clone(), docs: table_docs, fields }, Layout { name, size, offsets }))
}

fn size_member() -> syn::Result<StructMember> {
    Ok(StructMember {
        name: "size".into(),
        docs: vec!["`sizeof` this table, as its writer knows it.".into()],
        ty: syn::parse_str("usize")?,
    })
}

fn coded(input: ParseStream) -> syn::Result<(Vec<String>, Vec<Constant>)> {
    let (docs, name, variants) = (
        docs(&input.call(Attribute::parse_outer)?),
        input.parse::<Ident>()?,
        braced_tokens(input)?,
    );
    let prefix = name.to_string().trim_end_matches("Kind").to_uppercase();
    let renamed =
        |it: Constant| Constant { name: format!("WD_{prefix}_{}", it.name.to_uppercase()), ..it };
    Ok((docs, each(variants, code)?.into_iter().map(renamed).collect()))
}

fn mover(item: &ImplItem) -> Option<Constant> {
    let ImplItem::Const(item) = item else { return None };
    Some(Constant {
        name: format!("WD_WHOM_{}", item.ident),
        docs: docs(&item.attrs),
        value: number(&item.expr)?,
    })
}

fn table(input: ParseStream) -> syn::Result<Struct> {
    let (docs, name) = (docs(&input.call(Attribute::parse_outer)?), input.parse::<Ident>()?);
    let size = size_member()?;
    let rest = fields(&input.parse::<FieldsNamed>()?.into());
    Ok(Struct { name: name.to_string(), docs, fields: [size].into_iter().chain(rest).collect() })
}

fn fields(fields: &Fields) -> Vec<StructMember> {
    let field = |it: &syn::Field| {
        Some(StructMember {
            name: it.ident.as_ref()?.to_string(),
            docs: docs(&it.attrs),
            ty: it.ty.clone(),
        })
    };
    fields.iter().filter_map(field).collect()
}

fn layout(input: ParseStream) -> syn::Result<Layout> {
    let (name, _, size): (Ident, Token![=], LitInt) =
        (input.parse()?, input.parse()?, input.parse()?);
    let offset = |input: ParseStream| {
        let (field, _, offset): (Ident, Token![:], LitInt) =
            (input.parse()?, input.parse()?, input.parse()?);
        input.parse::<Option<Token![,]>>()?;
        Ok((field.to_string(), offset.base10_parse()?))
    };
    Ok(Layout {
        name: name.to_string(),
        size: size.base10_parse()?,
        offsets: each(braced_tokens(input)?, offset)?,
    })
}

fn braced_tokens(input: ParseStream) -> syn::Result<proc_macro2::TokenStream> {
    let inside;
    braced!(inside in input);
    inside.parse()
}
