//! A frame table for imported art, which keeps what was set in the table that it replaces.

use std::collections::BTreeSet;

use waydown_content::{Animation, Play};
use waydown_import::{Art, Clip, Notes, STANDARD_NAMES};

use super::target;
use crate::document::{Document, Yaml};
use crate::model::{Sort, manage};

/// For each of the standard names, the index of the clip that plays as it.
pub type Roles = [Option<usize>; STANDARD_NAMES.len()];

/// As they were chosen when `id` was last imported, which its table shows; otherwise guessed.
pub fn roles(art: &Art, document: &Document, id: &str) -> Roles {
    let (_, table) = target(document, Sort::Sprite, id);
    let old = table.get("animations");
    let cells = |name: &str| -> BTreeSet<i32> {
        old.get(name).get("frames").items().iter().filter_map(Yaml::number).collect()
    };
    STANDARD_NAMES.map(|standard| {
        let (guess, played) = (art.guess(standard), cells(standard));
        let was = |index: &usize| cells(&art.clips[*index].name);
        match guess {
            Some(own) if art.clips[own].name == standard => guess,
            // A tag that was there, and was not chosen, stays so.
            _ if played.is_empty() => guess.filter(|it| was(it).is_empty()),
            _ => guess.into_iter().chain(0..art.clips.len()).find(|it| was(it) == played).or(guess),
        }
    })
}

/// The PNG's name in the table, and its path. No image but the table's own is ever overwritten.
pub fn image(document: &Document, table: &str, id: &str) -> (String, String) {
    let image_of = |path: &str| manage::image_path(Sort::of(path)?.0, document.yaml(path)?);
    let is_shared = |image: &String| {
        document.paths().any(|other| other != table && image_of(other).as_ref() == Some(image))
    };
    let own = image_of(table).filter(|it| {
        it.to_lowercase().ends_with(".png") && document.file(it).is_some() && !is_shared(it)
    });
    let name = document.yaml(table).and_then(|it| it.get("image").text());
    name.map(str::to_owned).zip(own).unwrap_or_else(|| {
        let taken: BTreeSet<String> = document.paths().map(str::to_lowercase).collect();
        let mut names = [format!("{id}.png")]
            .into_iter()
            .chain((2..).map(|number| format!("{id}-{number}.png")));
        let path = |name: &str| format!("{}/{name}", Sort::Sprite.folder());
        let name = names.find(|it| !taken.contains(&path(it).to_lowercase())).unwrap_or_default();
        (name.clone(), path(&name))
    })
}

pub fn table(art: &Art, roles: &Roles, image: &str, old: &Yaml, notes: &mut Notes) -> Yaml {
    let is_tag = |name: &str| art.clips.iter().any(|clip| clip.name == name);
    let standard = STANDARD_NAMES.into_iter().zip(roles).filter(|(name, _)| !is_tag(name));
    let named: Vec<(&str, &Clip)> = standard
        .filter_map(|(name, role)| Some((name, art.clips.get((*role)?)?)))
        .chain(art.clips.iter().map(|clip| (clip.name.as_str(), clip)))
        .collect();
    let exists = |name: &str| named.iter().any(|(own, _)| *own == name);
    let before = old.get("animations");
    for (name, _) in before.entries().iter().filter(|(name, _)| !exists(name)) {
        notes.add(format!("the old animation `{name}` is removed, since no tag gives it"));
    }
    let animations = named.iter().map(|&(name, clip)| {
        let mut animation = animation(art, name, clip, before.get(name));
        let last = clip.frames.len() as i32 - 1;
        if animation.get("hit").number().is_some_and(|hit| hit > last) {
            notes.add(format!("`{name}` is shorter now, so its hit moves to its last frame"));
            animation = animation.with("hit", Yaml::scalar(last));
        }
        if let Some(next) = animation.get("then").text().filter(|it| *it != "idle" && !exists(it)) {
            notes.add(format!(
                "`{name}` went on to `{next}`, which is gone, and now goes on to `idle`"
            ));
            animation = animation.with("then", Yaml::scalar("idle"));
        }
        (name.to_owned(), animation)
    });
    let (width, height) = art.sheet.cell_size;
    old.clone()
        .with("image", Yaml::scalar(image))
        .with("frame_size", Yaml::pair(width as i32, height as i32))
        .with("animations", Yaml::Map(animations.collect()))
}

/// The art gives frames and times. Everything else about an old animation is the designer's.
fn animation(art: &Art, name: &str, clip: &Clip, old: &Yaml) -> Yaml {
    let times: Vec<u32> = clip.frames.iter().map(|&frame| art.times[frame as usize]).collect();
    let list = |numbers: &[u32]| Yaml::List(numbers.iter().map(Yaml::scalar).collect());
    let ms = match &times[..] {
        [first, rest @ ..] if rest.iter().all(|it| it == first) => Yaml::scalar(first),
        _ => list(&times),
    };
    let kept = Yaml::Map(old.entries().to_vec()).with("frames", list(&clip.frames)).with("ms", ms);
    // Idle is what shows whenever nothing happens, so it never stops by itself.
    let stops = clip.ends && name != "idle" && Animation::usual(name, false).0 == Play::Cycle;
    if stops && old.is_null() { kept.with("play", Yaml::scalar("once")) } else { kept }
}
