//! Guessing which tag is which of the animations that the game plays.

use super::art::Art;
use crate::words::{mentions, words};

pub const STANDARD_NAMES: [&str; 6] = ["idle", "walk", "attack", "hurt", "hide", "dead"];

fn synonyms(standard: &str) -> &'static [&'static str] {
    match standard {
        "idle" => &["idle", "idling", "stand", "standing", "rest", "breathe"],
        "walk" => &["walk", "walking", "run", "running", "move", "moving", "fly", "crawl", "hop"],
        "attack" => &["attack", "attacking", "atk", "melee", "bite", "slash", "strike", "swing"],
        "hurt" => &["hurt", "damage", "damaged", "injured", "pain", "hit"],
        "hide" => &["hide", "wake", "waking", "awaken", "emerge", "reveal"],
        "dead" => &["dead", "death", "die", "dies", "dying", "defeat"],
        _ => &[],
    }
}

impl Art {
    /// The index of the clip that most likely is the standard animation of this name.
    pub fn guess(&self, standard: &str) -> Option<usize> {
        let ranked = self.clips.iter().enumerate().filter_map(|(index, clip)| {
            let name = clip.name.as_str();
            let synonym = synonyms(standard).iter().position(|word| mentions(name, &[word]))?;
            // The game mirrors a sprite that faces right, and has no use for the other views.
            let view =
                [&["down", "south", "front"][..], &["up", "north", "back"], &["left", "west"]]
                    .iter()
                    .position(|view| mentions(name, view));
            Some((name != standard, view, synonym, words(name).len(), index))
        });
        ranked.min().map(|(.., index)| index)
    }
}
