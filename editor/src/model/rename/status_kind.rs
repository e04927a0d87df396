//! A status or a terrain without a `kind` has its id as its kind of damage, so renaming it changes that word.

use waydown_content::{
    Details, FileType, Kind, Reaction, Reference, Schema, Shape, Status, Test, Value, Writer,
};

use crate::document::{Document, Yaml};

/// The keys that hold kinds of damage. Base's behaviours call theirs `kind`, as a status does.
const KEYS: [&str; 3] = [Kind::IMMUNE, Kind::DAMAGE_KIND, Status::KIND];

pub struct StatusKind<'a> {
    schema: Schema<'a>,
    old: &'a str,
    new: &'a str,
    /// Whether the word can change too. It cannot if another pack uses it, or if the new one is in
    /// use, and then the status keeps it as its `kind`.
    follows: bool,
}

impl<'a> StatusKind<'a> {
    /// `None` unless the file at `path` is a status or a terrain whose kind is its id.
    pub fn of(
        document: &Document,
        schema: Schema<'a>,
        path: &'a str,
        new: &'a str,
    ) -> Option<Self> {
        let (file_type, old) = FileType::of(path)?;
        let file = document
            .yaml(path)
            .filter(|_| matches!(file_type, FileType::Status | FileType::Terrain))?;
        // One that replaces another has the other's id, and a variant its parent's kind.
        if [Status::KIND, FileType::REPLACES, FileType::EXTENDS]
            .iter()
            .any(|it| !file.get(it).is_null())
        {
            return None;
        }
        let mut follows = !is_used_elsewhere(schema, old) && !is_used_elsewhere(schema, new);
        for other in document.paths() {
            let Some((file_type, _)) = FileType::of(other) else { continue };
            let Some(mut value) = document.yaml(other).cloned() else {
                follows &= document.file(other).is_none_or(|it| !it.text().contains(old));
                continue;
            };
            // The word in any other parameter may be a plugin's own key for a kind of damage.
            visit_texts(schema, file_type, &mut value, &mut |is_kind, word| {
                follows &= word.text() != Some(if is_kind { new } else { old });
            });
        }
        Some(Self { schema, old, new, follows })
    }

    pub fn update(&self, file_type: FileType, file: &mut Yaml, is_the_status: bool) {
        if self.follows {
            visit_texts(self.schema, file_type, file, &mut |is_kind, word| {
                if is_kind && word.text() == Some(self.old) {
                    *word = Yaml::scalar(self.new);
                }
            });
        } else if is_the_status {
            *file = std::mem::take(file).with(Status::KIND, Yaml::scalar(self.old));
        }
    }
}

/// Calls `visit` on each kind of damage in a file, with true, and on each other parameter that is
/// text, with false.
fn visit_texts(
    schema: Schema,
    file_type: FileType,
    file: &mut Yaml,
    visit: &mut dyn FnMut(bool, &mut Yaml),
) {
    visit_fields(file, visit);
    schema.visit_file(file_type, file, &mut |shape, reference| {
        let Shape::Reference(category) = *shape else { return };
        for key in schema.params(category, reference).iter().filter(|it| it.shape == Shape::Text) {
            if let Some(word) = reference.get_mut(&key.name) {
                visit(KEYS.contains(&key.name.as_str()), word);
            }
        }
        if let Some(overrides) = reference.get_mut(Reference::WITH) {
            visit_fields(overrides, visit);
        }
    });
}

fn visit_fields(map: &mut Yaml, visit: &mut dyn FnMut(bool, &mut Yaml)) {
    for key in KEYS {
        for word in map.get_mut(key).into_iter().flat_map(Yaml::items_mut) {
            visit(true, word);
        }
    }
    for key in [Kind::TRIGGERS, Kind::EXTRA_TRIGGERS] {
        if let Some(triggers) = map.get_mut(key) {
            visit_triggers(triggers, visit);
        }
    }
    for reaction in map.get_mut(Kind::REACTS).into_iter().flat_map(Yaml::items_mut) {
        for word in reaction.get_mut(Reaction::TO).into_iter().flat_map(Yaml::items_mut) {
            visit(true, word);
        }
    }
}

fn visit_triggers(value: &mut Yaml, visit: &mut dyn FnMut(bool, &mut Yaml)) {
    match value {
        Yaml::List(items) => items.iter_mut().for_each(|it| visit_triggers(it, visit)),
        Yaml::Map(entries) => {
            for (key, inner) in entries {
                match key.as_str() {
                    Details::DAMAGE_KIND | Test::KIND
                        if inner.text().is_some_and(|it| !it.contains(':')) =>
                    {
                        visit(true, inner)
                    }
                    _ => visit_triggers(inner, visit),
                }
            }
        }
        _ => {}
    }
}

/// Whether another pack, or a behaviour's default, has this kind of damage.
fn is_used_elsewhere(schema: Schema, word: &str) -> bool {
    let catalog = schema.catalog;
    let mut defaults = catalog.behaviours.values().flat_map(|it| &it.params);
    let mut is_used = defaults.any(|it| matches!(&it.default, Some(Value::Text(it)) if it == word));
    for file_type in FileType::in_folders() {
        let ids = file_type.category().map(|it| catalog.ids(it)).unwrap_or_default();
        for id in ids.iter().filter(|it| it.pack() != schema.pack) {
            let theirs = Schema { pack: id.pack(), ..schema };
            let mut file = Writer::new(theirs).file(file_type, id).unwrap_or_default();
            visit_texts(theirs, file_type, &mut file, &mut |is_kind, it| {
                is_used |= is_kind && it.text() == Some(word);
            });
        }
    }
    is_used
}
