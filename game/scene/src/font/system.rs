//! The system's fonts, for the letters that the bundled one lacks.
//!
//! Listing them can take a second, so a thread does it, and only once such a letter turns up.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::thread;

use ab_glyph::{Font, FontRef};
use fontdb::{Database, FaceInfo, ID, Style, Weight};

pub type Face = &'static FontRef<'static>;

/// A letter, and whether it is bold.
type Wanted = (char, bool);

/// macOS has a font that draws a box for every letter.
const BOXES: &str = "LastResort";

#[derive(Clone, Copy)]
pub enum Search {
    UnderWay,
    /// With its index in its file.
    Found(Face, u32),
    Failed,
}

static SEARCHES: LazyLock<Mutex<HashMap<Wanted, Search>>> = LazyLock::new(Mutex::default);

static SEARCHER: LazyLock<Sender<Wanted>> = LazyLock::new(|| {
    let (sender, requests) = mpsc::channel();
    thread::spawn(move || serve(&requests));
    sender
});

fn searches() -> MutexGuard<'static, HashMap<Wanted, Search>> {
    SEARCHES.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The first call for a letter begins the search. It never waits.
pub fn search(letter: char, bold: bool) -> Search {
    *searches().entry((letter, bold)).or_insert_with(|| {
        SEARCHER.send((letter, bold)).map_or(Search::Failed, |()| Search::UnderWay)
    })
}

fn serve(requests: &Receiver<Wanted>) {
    let (mut fonts, mut loaded) = (Database::new(), HashMap::new());
    fonts.load_system_fonts();
    for first in requests {
        let wanted: Vec<Wanted> = [first].into_iter().chain(requests.try_iter()).collect();
        for bold in [false, true] {
            let letters = wanted.iter().filter(|it| it.1 == bold).map(|it| it.0).collect();
            find(&fonts, &mut loaded, letters, bold);
        }
    }
}

/// Opens each font once, however many letters are wanted.
fn find(fonts: &Database, loaded: &mut HashMap<ID, Face>, mut letters: Vec<char>, bold: bool) {
    let mut candidates: Vec<&FaceInfo> =
        fonts.faces().filter(|it| it.post_script_name != BOXES).collect();
    candidates.sort_by_key(|&it| unlikeness(it, bold));
    for id in candidates.iter().map(|it| it.id) {
        if letters.is_empty() {
            return;
        }
        fonts.with_face_data(id, |bytes, index| {
            let font = FontRef::try_from_slice_and_index(bytes, index).ok()?;
            for letter in letters.extract_if(.., |letter| can_draw(&font, *letter)) {
                let face = match loaded.entry(id) {
                    Entry::Occupied(known) => *known.get(),
                    Entry::Vacant(unknown) => *unknown.insert(load(bytes, index)?),
                };
                searches().insert((letter, bold), Search::Found(face, index));
            }
            Some(())
        });
    }
    searches().extend(letters.into_iter().map(|letter| ((letter, bold), Search::Failed)));
}

/// Orders fonts by how far they are from the bundled one.
fn unlikeness(font: &FaceInfo, bold: bool) -> impl Ord {
    let (weight, name) = (if bold { Weight::BOLD } else { Weight::NORMAL }, &font.post_script_name);
    let is_slanted = font.style != Style::Normal;
    (is_slanted, font.weight.0.abs_diff(weight.0), font.monospaced, !name.contains("Sans"), name)
}

/// A font of coloured bitmaps has letters but no outlines.
fn can_draw(font: &FontRef, letter: char) -> bool {
    let glyph = font.glyph_id(letter);
    glyph.0 != 0 && (letter.is_whitespace() || font.outline(glyph).is_some())
}

/// A font that has been needed once is kept until the program ends.
fn load(bytes: &[u8], index: u32) -> Option<Face> {
    let font = FontRef::try_from_slice_and_index(bytes.to_vec().leak(), index).ok()?;
    Some(Box::leak(Box::new(font)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::font::{Typeface, file};

    #[test]
    fn a_letter_that_only_another_font_has_is_measured_and_drawn_in_that_font() {
        let [own, other] = [file(false), dejavu::serif::regular()]
            .map(|bytes| FontRef::try_from_slice(bytes).unwrap());
        let is_foreign = |it: &char| own.glyph_id(*it).0 == 0 && can_draw(&other, *it);
        let (letter, nowhere) = (('\u{1d400}'..).find(is_foreign).unwrap(), '\u{10fffd}');
        let mut fonts = Database::new();
        fonts.load_font_data(dejavu::serif::regular().to_vec());
        find(&fonts, &mut HashMap::new(), vec![letter, nowhere], false);
        assert!(matches!(search(nowhere, false), Search::Failed));

        let face = Typeface { size: own.height_unscaled() / 32.0, bold: false };
        let (id, text) = (other.glyph_id(letter), letter.to_string());
        assert!((face.width(&text) - other.h_advance_unscaled(id) / 32.0).abs() < 0.01);
        let [drawn, boxed] = [text, nowhere.to_string()].map(|text| {
            let (glyph, _) = face.glyphs(&text, (0.0, 0.0)).next().unwrap();
            glyph.coverage(0.0, 999.0).unwrap().pixels
        });
        assert_ne!(drawn, boxed);
    }
}
