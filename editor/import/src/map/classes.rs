//! The default properties of classes, which Tiled keeps in a project and not in the map.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use waydown_content::read_file;

use super::element::Element;
use super::properties::{Properties, Property};
use super::xml;
use crate::files::file_name;
use crate::notes::shortened;
use crate::{Notes, limits};

/// Where Tiled kept classes, as "object types", until version 1.9.
const OBJECT_TYPES: [&str; 2] = ["objecttypes.xml", "objecttypes.json"];

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Project {
    folders: Vec<String>,
    property_types: Vec<Definition>,
    object_types_file: String,
}

/// A class, or an enum, which has no members.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Definition {
    name: String,
    #[serde(alias = "properties")]
    members: Vec<Member>,
    use_as: Option<Vec<String>>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Member {
    name: String,
    r#type: Option<String>,
    value: Value,
}

#[derive(Default)]
pub struct Classes {
    for_objects: HashMap<String, Properties>,
    for_tiles: HashMap<String, Properties>,
}

impl Classes {
    /// Those of the nearest project that the map is in, or else of object types beside the map.
    /// A file that cannot be read gets a note, since the map may not need it.
    pub fn of_map(map: &Path, notes: &mut Notes) -> Self {
        let map = map.canonicalize().unwrap_or_else(|_| map.to_owned());
        let mut classes = Self::default();
        let mut object_types =
            OBJECT_TYPES.iter().map(|it| map.with_file_name(it)).find(|it| it.is_file());
        if let Some((path, project)) = nearest_project(&map, notes) {
            if !project.object_types_file.is_empty() {
                object_types = Some(path.with_file_name(project.object_types_file));
            }
            classes.add(project.property_types);
        }
        if let Some(path) = object_types {
            classes.add(or_noted(read_object_types(&path), &path, notes).unwrap_or_default());
        }
        classes
    }

    /// `is_of_tile` says that the object has the class from its tile.
    pub fn defaults(&self, class: &str, is_of_tile: bool) -> Option<&Properties> {
        self.for_objects.get(class).or(self.for_tiles.get(class).filter(|_| is_of_tile))
    }

    fn add(&mut self, definitions: Vec<Definition>) {
        for Definition { name, members, use_as } in definitions {
            let is_for = |what| use_as.as_ref().is_none_or(|all| all.iter().any(|it| it == what));
            let classes = match (is_for("object"), is_for("tile")) {
                (true, _) => &mut self.for_objects,
                (_, true) => &mut self.for_tiles,
                _ => continue,
            };
            if !members.is_empty() {
                let defaults = members.into_iter().filter_map(default).collect();
                classes.entry(shortened(&name)).or_insert(defaults);
            }
        }
    }
}

/// Empty text and a link to nothing are only blanks for an object to fill in.
fn default(Member { name, r#type, value }: Member) -> Option<(String, Property)> {
    let text = match value {
        Value::Null => return None,
        Value::String(text) => text,
        other => other.to_string(),
    };
    let property = Property::new(r#type.as_deref(), &text)?;
    (!text.is_empty() && property != Property::Object(0)).then(|| (shortened(&name), property))
}

/// A project counts if it is beside the map, or is above it and lists a folder that holds it.
fn nearest_project(map: &Path, notes: &mut Notes) -> Option<(PathBuf, Project)> {
    for folder in map.ancestors().skip(1) {
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        let mut paths: Vec<PathBuf> = entries
            .map(|it| it.path())
            .filter(|it| it.extension().is_some_and(|it| it == "tiled-project"))
            .collect();
        paths.sort();
        let holds_map = |listed: &String| {
            folder.join(listed).canonicalize().is_ok_and(|it| map.starts_with(it))
        };
        let mut projects = paths.into_iter().filter_map(|path| {
            let project: Project = or_noted(bytes(&path).and_then(|it| json(&it)), &path, notes)?;
            let counts = map.parent() == Some(folder) || project.folders.iter().any(holds_map);
            counts.then_some((path, project))
        });
        if let Some(first) = projects.next() {
            if let Some((other, _)) = projects.next() {
                notes.add(format!(
                    "the map is in two projects, so the classes of `{}` count, and not those of `{}`; move one away to choose",
                    file_name(&first.0),
                    file_name(&other)
                ));
            }
            return Some(first);
        }
    }
    None
}

fn read_object_types(path: &Path) -> Result<Vec<Definition>, String> {
    let bytes = bytes(path)?;
    if path.extension().is_some_and(|it| it == "json") {
        return json(&bytes);
    }
    let member = |property: Element| Member {
        name: property.name(),
        r#type: property.get("type").map(str::to_owned),
        value: property.get("default").into(),
    };
    let definition = |class: Element| Definition {
        name: class.name(),
        members: class.all("property").map(member).collect(),
        use_as: None,
    };
    xml::parse(path, &bytes, |root| Ok(root.all("objecttype").map(definition).collect()))
        .map_err(|_| "it is not XML as Tiled writes it".to_owned())
}

fn bytes(path: &Path) -> Result<Vec<u8>, String> {
    read_file(path, limits::SOURCE_BYTES).map_err(|it| it.to_string())
}

fn json<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, String> {
    serde_json::from_str(&encoding_rs::UTF_8.decode(bytes).0)
        .map_err(|it| shortened(&it.to_string()))
}

fn or_noted<T>(read: Result<T, String>, path: &Path, notes: &mut Notes) -> Option<T> {
    let name = file_name(path);
    read.map_err(|why| notes.add(format!("the classes of `{name}` are left out: {why}"))).ok()
}
