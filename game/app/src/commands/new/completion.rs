//! Sets a new pack up for text editors that use yaml-language-server.

use serde_json::{Map, Value, json};
use waydown_content::{FileType, Manifest};

use super::text::Files;
use crate::failure::Failure;
use crate::packs;

/// Hidden, so that it is left out of the pack that a library carries.
const FOLDER: &str = ".vscode/waydown";
const SCHEMA: &str = "schema.json";

/// Adds the schema, and points each type of file at its own definition there. `pack` is the pack's
/// folder among `files`, with its slash.
///
/// A comment in each file works in every editor. The settings also cover files that are made later.
pub fn set_up(files: &mut Files, pack: &str) -> Result<(), Failure> {
    for (path, bytes) in files.iter_mut() {
        if let Some((file_type, _)) = path.strip_prefix(pack).and_then(FileType::of) {
            let (up, schema) = ("../".repeat(path.matches('/').count()), schema_for(file_type));
            bytes.splice(
                ..0,
                format!("# yaml-language-server: $schema={up}{schema}\n").into_bytes(),
            );
        }
    }
    let mut add = |path: &str, contents: Value| {
        files.push((path.to_owned(), format!("{contents:#}\n").into_bytes()));
    };
    let loaded = packs::with_base(packs::vetter())?.load();
    add(&format!("{FOLDER}/{SCHEMA}"), loaded.registry.catalog.json_schema());

    let mut associations = Map::new();
    for file_type in FileType::all() {
        // The server takes the path of a whole file, and not of a definition within one.
        let definition = format!("{SCHEMA}#/definitions/{}", file_type.noun());
        add(&schema_for(file_type), json!({"$ref": definition}));
        let stem = match file_type {
            FileType::Manifest => Manifest::STEM.to_owned(),
            _ => format!("{}/*", file_type.folder()),
        };
        let globs = ["yaml", "yml"].map(|extension| format!("{pack}{stem}.{extension}"));
        associations.insert(schema_for(file_type), json!(globs));
    }
    add(".vscode/settings.json", json!({"yaml.schemas": associations}));
    add(".vscode/extensions.json", json!({"recommendations": ["redhat.vscode-yaml"]}));
    Ok(())
}

fn schema_for(file_type: FileType) -> String {
    format!("{FOLDER}/{}.json", file_type.noun())
}
