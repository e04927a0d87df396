//! Working things to start from. Each folder of `templates` is a pack, in which `ID` stands for the
//! new thing's id and `NAME` for its name.

use std::sync::LazyLock;

use waydown_content::{Catalog, FileType, LayoutKeys, Manifest};
use waydown_plugin::embed_pack;

use super::ids::id_for_name;
use super::thing_files::add;
use crate::document::{Document, EditError, File, Yaml};

const FILES: &[(&str, &[u8])] = embed_pack!("templates");
const ID: &str = "ID";
const NAME: &str = "NAME";

#[derive(Debug, PartialEq)]
pub struct Template {
    pub folder: &'static str,
    /// Such as "A boss".
    pub name: String,
    pub help: String,
    /// That of its main file.
    pub file_type: FileType,
}

impl Template {
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Template>> = LazyLock::new(|| {
            let read = |(path, bytes): &(&'static str, &[u8])| {
                let folder = path.strip_suffix("/pack.yaml")?;
                let manifest = File::new(*bytes).yaml().ok()?.clone();
                let text = |key| manifest.get(key).text().map(str::to_owned);
                let (name, help) = (text(Manifest::NAME)?, text(Manifest::DESCRIPTION)?);
                let (file_type, ..) = files_of(folder).find(|(_, stem, _)| *stem == ID)?;
                Some(Template { folder, name, help, file_type })
            };
            FILES.iter().filter_map(read).collect()
        });
        &ALL
    }

    /// Adds all its files or none, and returns the path of the main one.
    pub fn create(
        &self,
        document: &mut Document,
        catalog: &Catalog,
        name: &str,
    ) -> Result<String, EditError> {
        let id = id_for_name(document, catalog, self.file_type, name)?;
        let own = |stem: &str| stem.replacen(ID, &id, 1);
        for (file_type, stem, _) in files_of(self.folder) {
            id_for_name(document, catalog, file_type, &own(stem))?;
        }
        for (file_type, stem, bytes) in files_of(self.folder) {
            let file = File::new(bytes);
            let mut value = file.yaml().cloned().unwrap_or_default();
            fill_in(&mut value, &id, name.trim());
            let file = file.with_yaml_or_rewritten(&value);
            add(document, catalog, file_type, &own(stem), &file, None)?;
        }
        Ok(self.file_type.path(&id))
    }
}

/// Its scenarios are left out, since they would fail as soon as the designer changed a number.
fn files_of(folder: &str) -> impl Iterator<Item = (FileType, &'static str, &'static [u8])> {
    let all = FILES.iter().filter_map(move |&(path, bytes)| {
        let (file_type, stem) = FileType::of(path.strip_prefix(folder)?.strip_prefix('/')?)?;
        Some((file_type, stem, bytes))
    });
    all.filter(|(file_type, ..)| ![FileType::Scenario, FileType::Manifest].contains(file_type))
}

fn fill_in(value: &mut Yaml, id: &str, name: &str) {
    let fill = |text: &mut String| {
        *text = match text.strip_prefix(ID).filter(|it| it.is_empty() || it.starts_with('-')) {
            Some(rest) => format!("{id}{rest}"),
            None => text.replace(NAME, name),
        }
    };
    match value {
        Yaml::Scalar(text) => fill(text),
        Yaml::List(items) => items.iter_mut().for_each(|it| fill_in(it, id, name)),
        Yaml::Map(entries) => {
            for (key, inner) in entries.iter_mut().filter(|it| it.0 != LayoutKeys::LAYOUT) {
                fill(key);
                fill_in(inner, id, name);
            }
        }
        Yaml::Null => {}
    }
}
