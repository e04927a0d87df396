//! The sample pack, of which the start screen offers a copy.

use std::path::Path;

use waydown_content::{FileType, Manifest};
use waydown_host::Home;
use waydown_plugin::embed_pack;

use crate::document::{Document, EditError, File, Yaml};

const FILES: &[(&str, &[u8])] = embed_pack!("../plugins/abbey/pack");

/// Copies it into a new folder in `parent`, under an id of its own, so that it can be installed beside
/// the original.
pub fn copy(parent: &Path, home: &Home) -> Result<Document, EditError> {
    let ids =
        (1..).map(
            |number| if number == 1 { "my-abbey".to_owned() } else { format!("my-abbey-{number}") },
        );
    let id = ids.into_iter().find(|it| !parent.join(it).exists()).unwrap_or_default();
    let mut document = Document::create(&parent.join(&id), &id, "My Abbey", home)?;
    let own = document.yaml(document.manifest_path()).cloned().unwrap_or_default();
    let copied = |&(path, bytes): &(&str, &[u8])| {
        let file = File::new(bytes);
        let manifest = file
            .yaml()
            .ok()
            .filter(|_| FileType::of(path).is_some_and(|it| it.0 == FileType::Manifest));
        let rename = |all: Yaml, key| all.with(key, own.get(key).clone());
        let renamed = manifest.and_then(|it| {
            file.with_yaml(&[Manifest::ID, Manifest::NAME].into_iter().fold(it.clone(), rename))
        });
        (path.to_owned(), Some(renamed.unwrap_or(file)))
    };
    document.change(FILES.iter().map(copied))?;
    document.save()?;
    document.end_undo_step();
    Ok(document)
}
