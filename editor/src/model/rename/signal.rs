//! A new name for a signal, at all its ends.

use waydown_content::{Catalog, FileType, LayoutKeys, Schema, SignalKeys};

use crate::document::{Document, EditError, Yaml};
use crate::model::wiring::{is_level_wide, signal_name, visit_ends};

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
        changes.push((other.to_owned(), Some(document.with_yaml(other, &value)?)));
    }
    document.change(changes)
}
