//! Noticing that a sheet's image has changed its size. Cells count row by row, so the same numbers
//! may then show other pictures.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::Arc;

use waydown_content::{FileType, Sheet};

use super::art::cells::{cell_size, numbers, picture};
use super::images::image_path;
use crate::document::{Document, File, Yaml};

/// A frame table or a tileset, with the numbers that show its old pictures in its new image.
pub struct Renumbering {
    pub path: String,
    pub table: Yaml,
}

#[derive(Default)]
pub struct ResizedSheets {
    revision: Option<u64>,
    /// By each table's path: the table, and the image that its numbers were written for.
    known: BTreeMap<String, (Arc<File>, Arc<File>)>,
    pending: Vec<(Renumbering, Arc<File>)>,
}

impl ResizedSheets {
    pub fn update(&mut self, document: &Document) {
        if self.revision.replace(document.revision()) == self.revision {
            return;
        }
        self.pending.clear();
        self.known.retain(|path, _| document.file(path).is_some());
        for path in document.paths() {
            let Some((table, image)) = files_of(document, path) else { continue };
            // A table that changed too was written for the new image, as an import's is.
            if let Some((_, old)) = self.known.get(path).filter(|(known, _)| known == table)
                && old != image
            {
                // It may be only half written.
                if image.image().is_err() {
                    continue;
                }
                if let Some(table) = renumbered(table, old, image) {
                    self.pending
                        .push((Renumbering { path: path.to_owned(), table }, image.clone()));
                    continue;
                }
            }
            self.known.insert(path.to_owned(), (table.clone(), image.clone()));
        }
    }

    pub fn pending(&self) -> Option<&Renumbering> {
        self.pending.last().map(|(renumbering, _)| renumbering)
    }

    /// Call this once the designer has answered about [`pending`](Self::pending).
    pub fn settle(&mut self) {
        if let Some((Renumbering { path, .. }, image)) = self.pending.pop()
            && let Some((_, known)) = self.known.get_mut(&path)
        {
            *known = image;
        }
    }
}

fn files_of<'a>(document: &'a Document, path: &str) -> Option<(&'a Arc<File>, &'a Arc<File>)> {
    let (file_type, _) = FileType::of(path).filter(|(file_type, _)| file_type.has_image())?;
    Some((document.file(path)?, document.file(&image_path(file_type, document.yaml(path)?)?)?))
}

/// `None` if every number can stay.
fn renumbered(file: &File, old: &File, new: &File) -> Option<Yaml> {
    let mut table = file.yaml().ok()?.clone();
    let cell_size = cell_size(&table)?;
    let sheet = |file: &File| {
        Some(Sheet { image: file.image().ok()?.clone(), cell_size }).filter(|it| it.cells() > 0)
    };
    let (old, new) = (sheet(old)?, sheet(new)?);
    if old.image.dimensions() == new.image.dimensions() {
        return None;
    }
    let number = |cell: &Yaml| u32::try_from(cell.number()?).ok().filter(|&it| it < old.cells());
    let used = numbers(&mut table).into_iter().filter_map(|it| number(it)).collect();
    let moves = moves(&used, &old, &new);
    for cell in numbers(&mut table) {
        if let Some(moved) = number(cell).and_then(|it| moves.get(&it)) {
            *cell = Yaml::scalar(moved);
        }
    }
    (!moves.is_empty()).then_some(table)
}

/// The new number of each used cell that needs one. A picture is found by its pixels. One that was
/// redrawn is taken to have kept its place, unless more of the others kept their numbers.
fn moves(used: &BTreeSet<u32>, old: &Sheet, new: &Sheet) -> BTreeMap<u32, u32> {
    let pictures: BTreeMap<u32, Vec<u8>> =
        used.iter().map(|&it| (it, picture(old, it).into_raw())).collect();
    let mut found: HashMap<&[u8], Option<u32>> =
        pictures.values().map(|it| (&it[..], None)).collect();
    for cell in 0..new.cells() {
        if let Some(first) = found.get_mut(&picture(new, cell).into_raw()[..]) {
            first.get_or_insert(cell);
        }
    }
    let by_number = |cell: u32| Some(cell).filter(|&it| it < new.cells());
    let by_place = |cell: u32| {
        let ((x, y), (width, height)) = (old.corner(cell), old.cell_size);
        let columns = new.image.width() / width;
        by_number(y / height * columns + x / width).filter(|_| x / width < columns)
    };
    let showing = |cell: u32, guess: Option<u32>| {
        guess.filter(|&it| *picture(new, it).as_raw() == pictures[&cell])
    };
    let kept = |guess: &dyn Fn(u32) -> Option<u32>| {
        used.iter().filter(|&&cell| showing(cell, guess(cell)).is_some()).count()
    };
    let keeps_numbers = kept(&by_number) > kept(&by_place);
    let moved = used.iter().filter_map(|&cell| {
        let usual = if keeps_numbers { by_number(cell) } else { by_place(cell) };
        let same = showing(cell, by_number(cell)).or(showing(cell, usual));
        Some((cell, same.or(found[&pictures[&cell][..]]).or(usual)?))
    });
    moved.filter(|(from, to)| from != to).collect()
}
