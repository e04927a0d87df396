//! `embed_pack!`: a folder as a list of paths and bytes.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use proc_macro2::TokenStream;
use quote::quote;
use syn::LitStr;

pub fn expand(folder: &LitStr) -> syn::Result<TokenStream> {
    let root =
        PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default()).join(folder.value());
    let mut files = Vec::new();
    collect(&root, "", &mut files).map_err(|cause| {
        syn::Error::new(folder.span(), format!("cannot read {}: {cause}", root.display()))
    })?;
    files.sort();
    let entries = files.iter().map(|name| {
        let path = root.join(name).to_string_lossy().into_owned();
        quote!((#name, include_bytes!(#path) as &[u8]))
    });
    Ok(quote!(&[#(#entries),*]))
}

fn collect(folder: &Path, prefix: &str, files: &mut Vec<String>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.starts_with('.') {
            continue;
        }
        if entry.path().is_dir() {
            collect(&entry.path(), &format!("{prefix}{name}/"), files)?;
        } else {
            files.push(format!("{prefix}{name}"));
        }
    }
    Ok(())
}
