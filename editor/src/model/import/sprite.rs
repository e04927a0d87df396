//! A frame table for imported art, which keeps what was set in the table that it replaces.

use std::collections::BTreeSet;

use waydown_content::{Animation, FrameKeys, PlayMode, SheetKeys, Sprite, Worded};
use waydown_import::{Art, Clip, Notes, STANDARD_NAMES};

use crate::document::Yaml;

/// For each of the standard names, the index of the clip that plays as it.
pub type Roles = [Option<usize>; STANDARD_NAMES.len()];

/// The roles that a frame table shows from its last import, or else guessed ones.
pub fn roles(art: &Art, table: &Yaml) -> Roles {
    let old = table.get(Sprite::ANIMATIONS);
    STANDARD_NAMES.map(|standard| {
        let (guess, played) = (art.guess(standard), cells(old.get(standard)));
        if guess.is_some_and(|own| art.clips[own].name == standard) {
            return guess;
        }
        let was = |index: &usize| cells(old.get(&art.clips[*index].name));
        let mut candidates = guess.into_iter().chain(0..art.clips.len());
        let chosen = candidates.find(|it| !played.is_empty() && was(it) == played);
        // A tag that the last import left without a role gets none this time either.
        chosen.or(guess.filter(|it| was(it).is_empty()))
    })
}

fn cells(animation: &Yaml) -> BTreeSet<i32> {
    animation.get(FrameKeys::FRAMES).items().iter().filter_map(Yaml::number).collect()
}

pub fn table(art: &Art, roles: &Roles, image: &str, old: &Yaml, notes: &mut Notes) -> Yaml {
    let is_tag = |name: &str| art.clips.iter().any(|clip| clip.name == name);
    let standard = STANDARD_NAMES.into_iter().zip(roles).filter(|(name, _)| !is_tag(name));
    let named: Vec<(&str, &Clip)> = standard
        .filter_map(|(name, role)| Some((name, art.clips.get((*role)?)?)))
        .chain(art.clips.iter().map(|clip| (clip.name.as_str(), clip)))
        .collect();
    let before = old.get(Sprite::ANIMATIONS);
    let mut animations: Vec<(String, Yaml)> = Vec::new();
    for &(name, clip) in &named {
        let mut animation = animation(art, name, clip, before.get(name));
        let last = clip.frames.len() as i32 - 1;
        if animation.get(Animation::HIT).number().is_some_and(|hit| hit > last) {
            notes.add(format!("`{name}` is shorter now, so its hit moves to its last frame"));
            animation = animation.with(Animation::HIT, Yaml::scalar(last));
        }
        animations.push((name.to_owned(), animation));
    }
    let untagged = before.entries().iter().filter(|(name, _)| named.iter().all(|it| it.0 != name));
    animations.extend(untagged.filter(|(name, _)| survives(art, name, before, notes)).cloned());

    let names: BTreeSet<String> = animations.iter().map(|(name, _)| name.clone()).collect();
    let is_gone = |name: &&str| *name != Animation::IDLE && !names.contains(*name);
    for (name, animation) in &mut animations {
        if let Some(next) = animation.get(Animation::THEN).text().filter(is_gone) {
            notes.add(format!(
                "`{name}` went on to `{next}`, which is gone, and now goes on to `idle`"
            ));
            *animation =
                std::mem::take(animation).with(Animation::THEN, Yaml::scalar(Animation::IDLE));
        }
    }
    let (width, height) = art.sheet.cell_size;
    old.clone()
        .with(SheetKeys::IMAGE, Yaml::scalar(image))
        .with(SheetKeys::FRAME_SIZE, Yaml::pair(width as i32, height as i32))
        .with(Sprite::ANIMATIONS, Yaml::Map(animations))
}

/// Whether an old animation that no tag gives is kept. It may have been made by hand.
fn survives(art: &Art, name: &str, before: &Yaml, notes: &mut Notes) -> bool {
    let own = cells(before.get(name));
    let was_a_tags_copy = STANDARD_NAMES.contains(&name)
        && art.clips.iter().any(|clip| cells(before.get(&clip.name)) == own);
    let has_its_frames = own.iter().all(|&cell| (cell as usize) < art.times.len());
    notes.add(match (was_a_tags_copy, has_its_frames) {
        (true, _) => format!("`{name}` is removed, since no tag is chosen for it"),
        (_, false) => {
            format!("`{name}` is removed: no tag gives it, and some of its frames are gone")
        }
        _ => {
            format!("no tag gives `{name}`, so it stays as it was; check that its frames still fit")
        }
    });
    !was_a_tags_copy && has_its_frames
}

/// The art gives frames and times. Everything else about an old animation is the designer's.
fn animation(art: &Art, name: &str, clip: &Clip, old: &Yaml) -> Yaml {
    let times: Vec<u32> = clip.frames.iter().map(|&frame| art.times[frame as usize]).collect();
    let cells = Yaml::List(clip.frames.iter().map(Yaml::scalar).collect());
    let kept = Yaml::Map(old.entries().to_vec())
        .with(FrameKeys::FRAMES, cells)
        .with(FrameKeys::MS, Yaml::one_or_each(&times));
    // Idle is what shows whenever nothing happens, so it never stops by itself.
    let stops =
        clip.ends && name != Animation::IDLE && Animation::usual(name, false).0 == PlayMode::Cycle;
    if stops && old.is_null() {
        kept.with(Animation::PLAY, Yaml::scalar(PlayMode::Once.word()))
    } else {
        kept
    }
}
