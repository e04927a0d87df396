//! A variant or a patch. An edit is made to all that it means, and its file keeps only what differs.

use std::collections::BTreeMap;

use super::full_ids::in_full;
use super::write::document;
use crate::yaml::{self, Yaml};
use crate::{FileType, Id, Schema, Shape, overlay};

pub struct Variant {
    file_type: FileType,
    own: Yaml,
    /// With other packs' ids in full.
    inherited: Yaml,
    /// The file that each inherited key comes from.
    sources: BTreeMap<String, Id>,
    /// What it means, as a file that has no `add` or `without`.
    pub whole: Yaml,
}

impl Variant {
    /// `None` unless the file extends something that has loaded.
    pub fn of(schema: Schema, path: &str, own: &Yaml) -> Option<Self> {
        let (file_type, stem) = FileType::of(path)?;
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
        let node = |value: &Yaml| yaml::parse(&"".into(), document(value).as_bytes()).ok();
        let root = overlay(file_type, &node(&inherited)?, &node(own)?, &mut Vec::new());
        let whole =
            Yaml::from(&root).with(FileType::ADD, Yaml::Null).with(FileType::WITHOUT, Yaml::Null);
        Some(Self { file_type, own: own.clone(), inherited, sources, whole })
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
        let (old, mut file) = (&self.whole, self.own.clone());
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
