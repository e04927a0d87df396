//! A new name for a signal, at all its ends.

use waydown_content::{Catalog, Category, FileType, LayoutKeys, Schema, Shape, SignalKeys};

use crate::document::{Document, EditError, Yaml};
use crate::model::wiring::{is_level_wide, signal_name};

/// Renames a signal that the file at `path` uses. One that stays within a layout is renamed there
/// alone, and any other throughout the pack.
pub fn signal(
    document: &mut Document,
    catalog: &Catalog,
    path: &str,
    (old, new): (&str, &str),
) -> Result<(), EditError> {
    if new.is_empty() {
        return Err(EditError::Refused("It needs a name.".into()));
    }
    if new == old {
        return Ok(());
    }
    let schema = Schema { catalog, pack: document.pack_id() };
    let read = |path: &str| Some((FileType::of(path)?.0, document.yaml(path)?.clone()));
    let (file_type, mut value) =
        read(path).ok_or_else(|| EditError::Unreadable(path.to_owned()))?;
    let mut is_local = !value.get(LayoutKeys::LAYOUT).is_null();
    visit_ends(schema, file_type, &mut value, false, &mut |end| {
        is_local &= signal_name(end) != old || !is_level_wide(end);
    });

    let mut changes = Vec::new();
    for other in document.paths().filter(|it| !is_local || *it == path) {
        let Some((file_type, mut value)) = read(other) else { continue };
        let mut is_taken = false;
        visit_ends(schema, file_type, &mut value, !is_local, &mut |end| {
            is_taken |= signal_name(end) == new;
            if signal_name(end) == old {
                match end.get_mut(SignalKeys::NAME) {
                    Some(name) => *name = Yaml::scalar(new),
                    None => *end = Yaml::scalar(new),
                }
            }
        });
        if is_taken {
            return Err(EditError::Refused(format!("{other} already has a signal `{new}`.")));
        }
        changes.push((other.to_owned(), Some(document.holding(other, &value)?)));
    }
    document.change(changes)
}

/// Calls `visit` on each signal in a file. A thing's default counts too, and is written out if it
/// changes. With `skips_own`, the defaults that this pack's own files give are left to those files.
fn visit_ends(
    schema: Schema,
    file_type: FileType,
    file: &mut Yaml,
    skips_own: bool,
    visit: &mut dyn FnMut(&mut Yaml),
) {
    schema.visit_file(file_type, file, &mut |shape, value| match *shape {
        Shape::Signal => visit(value),
        Shape::Reference(category) => {
            let is_own = category == Category::Thing
                && schema.resolve(category, value.id()).is_some_and(|id| id.pack() == schema.pack);
            if is_own && skips_own {
                return;
            }
            for key in schema.params(category, value) {
                if key.shape == Shape::Signal && value.get(&key.name).is_null() {
                    let mut end = key.default.clone();
                    visit(&mut end);
                    if end != key.default {
                        *value = std::mem::take(value).with(&key.name, end);
                    }
                }
            }
        }
        _ => {}
    });
}
