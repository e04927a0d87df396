//! Variants and patches. A view edits all that one means, and the file keeps only what differs.

use std::collections::BTreeMap;
use std::sync::Arc;

use waydown_content::{Catalog, FileType, Id, Kind, Schema, Shape, overlay, yaml};

use super::full_ids::in_full;
use super::manage::add;
use super::requirements::require_what_is_used;
use crate::document::{Document, EditError, File, Yaml};

pub struct Variant {
    file_type: FileType,
    own: Yaml,
    /// With other packs' ids in full.
    inherited: Yaml,
    /// The file that each inherited key comes from.
    sources: BTreeMap<String, Id>,
    /// What it means, as a file that has no `add` or `without`.
    pub whole: Arc<File>,
}

impl Variant {
    /// `None` unless the file extends something that has loaded.
    pub fn of(schema: Schema, path: &str, file: &File) -> Option<Self> {
        let ((file_type, stem), own) = (FileType::of(path)?, file.yaml().ok()?);
        own.get(FileType::EXTENDS).text()?;
        let (mut inherited, mut sources) = (Yaml::Map(Vec::new()), BTreeMap::new());
        for mut entry in schema.catalog.inherited(file_type, &Id::new(schema.pack, stem))? {
            let theirs = Schema { pack: entry.source.pack(), ..schema };
            if let Some(key) = file_type.key(&entry.key) {
                theirs.visit(&key.shape, &mut entry.value, &mut in_full(theirs, schema.pack));
            }
            inherited = inherited.with(&entry.key, entry.value);
            sources.insert(entry.key, entry.source);
        }
        let parse = |file: &File| yaml::parse(&"".into(), &file.bytes).ok();
        let root = overlay(
            file_type,
            &parse(&File::from_yaml(&inherited))?,
            &parse(file)?,
            &mut Vec::new(),
        );
        let whole =
            Yaml::from(&root).with(FileType::ADD, Yaml::Null).with(FileType::WITHOUT, Yaml::Null);
        Some(Self {
            file_type,
            own: own.clone(),
            inherited,
            sources,
            whole: File::from_yaml(&whole),
        })
    }

    /// Null if no ancestor sets it.
    pub fn inherited(&self, key: &str) -> &Yaml {
        self.inherited.get(key)
    }

    /// The file that a key follows, unless this one says anything of it.
    pub fn source(&self, key: &str) -> Option<&Id> {
        let is_dropped = self.own.get(FileType::WITHOUT).items().contains(&Yaml::scalar(key));
        let is_own = !self.own.get(key).or(self.own.get(FileType::ADD).get(key)).is_null();
        self.sources.get(key).filter(|_| !is_own && !is_dropped)
    }

    /// The file that would mean `edited`.
    pub fn file_for(&self, edited: &Yaml) -> Yaml {
        let (old, mut file) = (self.whole.yaml().cloned().unwrap_or_default(), self.own.clone());
        let (mut added, mut dropped) =
            (file.get(FileType::ADD).clone(), file.get(FileType::WITHOUT).items().to_vec());
        let names = old.entries().iter().chain(edited.entries()).map(|(name, _)| name);
        for name in names.filter(|it| old.get(it) != edited.get(it)) {
            let (new, inherited) = (edited.get(name), self.inherited(name));
            let shape = self.file_type.key(name).map(|it| &it.shape);
            let (mut own, mut appended) = (new.clone(), Yaml::Null);
            dropped.retain(|it| it.text() != Some(name));
            let keeps_keys = inherited.entries().iter().all(|(key, _)| !new.get(key).is_null());
            match shape {
                _ if inherited.is_null() => {}
                _ if new == inherited => own = Yaml::Null,
                _ if new.is_null() => dropped.push(Yaml::scalar(name)),
                Some(Shape::List(_))
                    if let Some(more @ [_, ..]) = new.items().strip_prefix(inherited.items()) =>
                {
                    (own, appended) = (Yaml::Null, Yaml::List(more.to_vec()))
                }
                Some(Shape::Map(_) | Shape::Table(_)) if keeps_keys => {
                    let changed =
                        new.entries().iter().filter(|(key, value)| inherited.get(key) != value);
                    own = Yaml::Map(changed.cloned().collect());
                }
                Some(Shape::Map(_) | Shape::Table(_)) => dropped.push(Yaml::scalar(name)),
                _ => {}
            }
            (file, added) = (file.with(name, own), added.with(name, appended));
        }
        let added = if added.entries().is_empty() { Yaml::Null } else { added };
        let dropped = if dropped.is_empty() { Yaml::Null } else { Yaml::List(dropped) };
        file.with(FileType::ADD, added).with(FileType::WITHOUT, dropped)
    }
}

/// Returns the path of a new variant of a file of this or another pack.
pub fn create(
    document: &mut Document,
    catalog: &Catalog,
    (pack, path): (&str, &str),
    name: &str,
) -> Result<String, EditError> {
    let (file_type, stem) =
        FileType::of(path).ok_or_else(|| EditError::Unreadable(path.to_owned()))?;
    let parent =
        if pack == document.pack_id() { stem.to_owned() } else { Id::new(pack, stem).to_string() };
    let shown = file_type.key(Kind::NAME).map_or(Yaml::Null, |_| Yaml::scalar(name.trim()));
    let value = Yaml::Null.with(FileType::EXTENDS, Yaml::Scalar(parent)).with(Kind::NAME, shown);
    let path = add(document, catalog, file_type, name, &File::from_yaml(&value), None)?;
    require_what_is_used(document, catalog, &path)?;
    Ok(path)
}

/// Returns the path of the open pack's patch to another pack's file, which is made if there is none.
pub fn patch(
    document: &mut Document,
    catalog: &Catalog,
    (pack, path): (&str, &str),
) -> Result<String, EditError> {
    let (file_type, stem) =
        FileType::of(path).ok_or_else(|| EditError::Unreadable(path.to_owned()))?;
    let (id, schema) = (Id::new(pack, stem), Schema { catalog, pack: document.pack_id() });
    let siblings = || {
        let all = document.paths().filter_map(|it| Some((it, FileType::of(it)?)));
        all.filter(|(_, (other, _))| other.category() == file_type.category())
    };
    let meant = |written: &str| schema.resolve(file_type.category()?, written);
    let replaces_it = |path: &str| {
        let written = document.yaml(path).and_then(|it| it.get(FileType::REPLACES).text());
        written.is_some_and(|it| meant(it) == meant(id.as_str()))
    };
    if let Some((path, _)) = siblings().find(|(path, _)| replaces_it(path)) {
        return Ok(path.to_owned());
    }
    let mut name = stem.to_owned();
    while siblings().any(|(_, (_, other))| other == name) {
        name += "-patch";
    }
    let value = Yaml::Null
        .with(FileType::EXTENDS, Yaml::scalar(&id))
        .with(FileType::REPLACES, Yaml::scalar(&id));
    let path = file_type.path(&name);
    document.change([(path.clone(), Some(File::from_yaml(&value)))])?;
    require_what_is_used(document, catalog, &path)?;
    Ok(path)
}
