//! `waydown new`: a copy of `plugins/template` under another name, with or without its code.

mod completion;
mod sdk;
mod text;

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::fs;
use std::io::{self, Write};
use std::path::Path;

use waydown_content::{Id, Manifest, printable};
use waydown_plugin::embed_pack;

use self::text::{Files, quoted};
use crate::failure::Failure;

const PACK: &[(&str, &[u8])] = embed_pack!("../../plugins/template/pack");
const CODE: [(&str, &str); 5] = [
    ("src/tests.rs", include_str!("../../../../../plugins/template/src/tests.rs")),
    ("src/lib.rs", include_str!("../../../../../plugins/template/src/lib.rs")),
    ("build.rs", include_str!("../../../../../plugins/template/build.rs")),
    ("README.md", include_str!("plugin-readme.md")),
    (".gitignore", "/target\n"),
];
/// For a pack without code, in place of the template's scenario, which tests the code.
const DATA_SCENARIO: &str = include_str!("closes-in.yaml");
/// Where a plugin's crate keeps its pack.
const PLUGIN_PACK: &str = "pack/";
/// No pack can have these ids.
const RESERVED_IDS: [&str; 2] = [Id::BASE, Manifest::GAME];
/// No plugin's crate can have these names.
const RESERVED_CRATES: [&str; 9] = [
    "waydown-plugin",
    "waydown-plugin-derive",
    "waydown-testkit",
    "serde",
    "std",
    "core",
    "alloc",
    "test",
    "build",
];

pub fn run(
    out: &mut impl Write,
    path: &Path,
    is_plugin: bool,
    sdk: Option<&str>,
) -> Result<(), Failure> {
    let refusal = |cause: String| Failure::Input(path.to_owned(), cause);
    let folder = path
        .canonicalize()
        .or_else(|_| std::path::absolute(path))
        .map_err(|it| refusal(it.to_string()))?;
    if folder.exists() && !fs::read_dir(&folder).is_ok_and(|mut it| it.next().is_none()) {
        return Err(refusal(
            "this already exists, and is not an empty folder; nothing was written".into(),
        ));
    }
    let name = folder.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let id = id_for(&name, is_plugin).map_err(refusal)?;
    let library = id.replace('-', "_");
    let mut files = if is_plugin {
        plugin_files(&id, &name, &library, &sdk::dependencies(sdk)?)
    } else {
        pack_files(&id, &name, None)
    };
    completion::set_up(&mut files, if is_plugin { PLUGIN_PACK } else { "" })?;
    write(&folder, &files).map_err(|cause| refusal(format!("it cannot be written: {cause}")))?;

    let shown = printable(&path.to_string_lossy());
    let build = if is_plugin {
        format!("\n  cargo build --manifest-path \"{shown}/Cargo.toml\"")
    } else {
        String::new()
    };
    writeln!(
        out,
        "Started `{id}`. Next:{build}\n  waydown check \"{shown}\"\n  waydown --pack \"{shown}\" --room demo"
    )?;
    Ok(())
}

/// The folder's name in lower case, with hyphens. Cargo wants ASCII that begins with a letter.
fn id_for(name: &str, is_plugin: bool) -> Result<String, String> {
    let is_kept = |it: char| {
        it == '_' || if is_plugin { it.is_ascii_alphanumeric() } else { it.is_alphanumeric() }
    };
    let lower = name.to_lowercase();
    let id =
        lower.split(|it| !is_kept(it)).filter(|it| !it.is_empty()).collect::<Vec<_>>().join("-");
    if RESERVED_IDS.contains(&id.as_str()) || (is_plugin && RESERVED_CRATES.contains(&id.as_str()))
    {
        Err(format!("the id `{id}` is reserved; give the folder another name"))
    } else if id.is_empty() || (is_plugin && !id.starts_with(|it: char| it.is_ascii_alphabetic())) {
        Err("the folder's name becomes the id, so it must begin with a letter, and for a plugin one from a to z".into())
    } else {
        Ok(id)
    }
}

fn pack_files(id: &str, name: &str, library: Option<&str>) -> Files {
    let line = |line: &str| match line.split_once(": ") {
        Some(("id", "\"template\"")) => Some(format!("id: {}\n", quoted(id))),
        Some(("name", "\"Template\"")) => Some(format!("name: {}\n", quoted(name))),
        Some(("library", _)) => library.map(|it| format!("library: {}\n", quoted(it))),
        Some(("behaviours", _)) if library.is_none() => {
            Some("behaviours: [{id: knockback, chance: 50}]\n".to_owned())
        }
        _ => Some(format!("{line}\n")),
    };
    let file = |&(path, bytes): &(&str, &[u8])| match str::from_utf8(bytes) {
        _ if path.starts_with("scenarios/") && library.is_none() => {
            ("scenarios/closes-in.yaml".to_owned(), DATA_SCENARIO.into())
        }
        Ok(text) => {
            (path.to_owned(), text.lines().filter_map(line).collect::<String>().into_bytes())
        }
        Err(_) => (path.to_owned(), bytes.to_vec()),
    };
    PACK.iter().map(file).collect()
}

fn plugin_files(id: &str, name: &str, library: &str, [api, test]: &[String; 2]) -> Files {
    let fill = |text: &str| {
        text.replace("{id}", id)
            .replace("{stem}", library)
            .replace("{library}", &format!("{DLL_PREFIX}{library}{DLL_SUFFIX}"))
    };
    let manifest =
        fill(include_str!("plugin-cargo.toml")).replace("{test-sdk}", test).replace("{sdk}", api);
    let code =
        CODE.map(|(path, text)| (path, fill(text))).into_iter().chain([("Cargo.toml", manifest)]);
    let pack = pack_files(id, name, Some(library))
        .into_iter()
        .map(|(path, bytes)| (format!("{PLUGIN_PACK}{path}"), bytes));
    code.map(|(path, text)| (path.to_owned(), text.into_bytes())).chain(pack).collect()
}

fn write(folder: &Path, files: &Files) -> io::Result<()> {
    files.iter().try_for_each(|(name, bytes)| {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(path, bytes)
    })
}
