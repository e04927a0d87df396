//! Where drawings live, and where their sheets go.

use std::fs;
use std::path::{Path, PathBuf};

use crate::drawing;
use crate::error::Error;
use crate::sheet::Sheet;

/// A drawing, and the PNG that is made from it.
pub struct Source {
    pub text: PathBuf,
    pub png: PathBuf,
}

impl Source {
    /// Writes the PNG if its pixels are out of date, and says whether they were.
    pub fn update(&self) -> Result<bool, Error> {
        let sheet = self.sheet()?;
        if self.is_saved(&sheet) {
            return Ok(false);
        }
        let bytes = sheet.encode().map_err(|cause| Error::new(&self.png, cause))?;
        if let Some(folder) = self.png.parent() {
            fs::create_dir_all(folder).map_err(|cause| Error::new(folder, cause))?;
        }
        fs::write(&self.png, bytes).map_err(|cause| Error::new(&self.png, cause))?;
        Ok(true)
    }

    fn sheet(&self) -> Result<Sheet, Error> {
        let text = fs::read_to_string(&self.text).map_err(|cause| Error::new(&self.text, cause))?;
        let (size, frames) = drawing::parse(&self.text, &text)?;
        Ok(Sheet::new(size, &frames))
    }

    fn is_saved(&self, sheet: &Sheet) -> bool {
        fs::read(&self.png).is_ok_and(|png| sheet.matches(&png))
    }
}

/// The `plugins` folder of the checkout that this tool was built in.
pub fn plugins_folder() -> PathBuf {
    let art = Path::new(env!("CARGO_MANIFEST_DIR"));
    art.ancestors().nth(2).unwrap_or(art).to_owned()
}

/// Every plugin's drawings. Finding none is an error, as it means the folder is the wrong one.
pub fn find(plugins: &Path) -> Result<Vec<Source>, Error> {
    let mut sources = Vec::new();
    for plugin in entries(plugins)? {
        for kind in ["sprites", "tilesets"] {
            let folder = plugin.join("art").join(kind);
            if !folder.is_dir() {
                continue;
            }
            for text in entries(&folder)? {
                if let Some(name) = text.file_name()
                    && text.extension().is_some_and(|extension| extension == "txt")
                {
                    let png = plugin.join("pack").join(kind).join(name).with_extension("png");
                    sources.push(Source { text, png });
                }
            }
        }
    }
    if sources.is_empty() {
        return Err(Error::new(plugins, "no drawings in `*/art/sprites` or `*/art/tilesets`"));
    }
    Ok(sources)
}

pub fn entries(folder: &Path) -> Result<Vec<PathBuf>, Error> {
    let mut paths: Vec<_> = fs::read_dir(folder)
        .and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect())
        .map_err(|cause| Error::new(folder, cause))?;
    paths.sort();
    Ok(paths)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_committed_sheets_match_their_drawings() {
        let stale: Vec<_> = find(&plugins_folder())
            .unwrap()
            .into_iter()
            .filter(|source| !source.is_saved(&source.sheet().unwrap()))
            .map(|source| source.png)
            .collect();
        assert!(stale.is_empty(), "run `cargo run -p waydown-art` to update {stale:#?}");
    }
}
