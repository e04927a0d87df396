//! The C type of a query, from its typed signature.

use syn::parse::ParseStream;
use syn::{Ident, Token, Type, parenthesized, parse_quote};

/// `(name: Type as CType, ...) -> Type as CType`.
pub fn function_pointer(input: ParseStream) -> syn::Result<Type> {
    let inside;
    parenthesized!(inside in input);
    let argument = |input: ParseStream| {
        let (name, _): (Ident, Token![:]) = (input.parse()?, input.parse()?);
        Ok((name, c_type(input)?))
    };
    let (names, types): (Vec<_>, Vec<_>) =
        inside.parse_terminated(argument, Token![,])?.into_iter().unzip();
    input.parse::<Token![->]>()?;
    let result = c_type(input)?;
    Ok(parse_quote!(Option<fn(context: *mut c_void, #(#names: #types),*) -> #result>))
}

fn c_type(input: ParseStream) -> syn::Result<Type> {
    let _: (Type, Token![as]) = (input.parse()?, input.parse()?);
    input.parse()
}
