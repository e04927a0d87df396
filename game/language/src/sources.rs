//! The phrases that the game and each pack can show.

use std::collections::BTreeSet;

use waydown_content::{Catalog, Id, Manifest, Pack, Value, Vocabulary, limits};

use crate::Phrase;

/// In a pack: the lines that its plugin says, one to a line.
pub const LINES_FILE: &str = "lines.txt";

/// Gathered from the game's source by this crate's test.
const GAMES_LINES: &str = include_str!("../lines.txt");

/// Base's include those of the game itself.
pub fn phrases_of(catalog: &Catalog, pack: &Pack) -> BTreeSet<Phrase> {
    let id = pack.manifest.id.as_str();
    let lines = pack.files.read_unhashed(LINES_FILE, limits::YAML_BYTES).unwrap_or_default();
    let (lines, ..) = encoding_rs::UTF_8.decode(&lines);
    let games = if id == Id::BASE { GAMES_LINES } else { "" };
    let lines = lines.lines().chain(games.lines());

    let is_shown = |it: Vocabulary| {
        matches!(
            it,
            Vocabulary::Parameter
                | Vocabulary::DamageKind
                | Vocabulary::Immunity
                | Vocabulary::Reaction
                | Vocabulary::Slot
        )
    };
    let words = pack.written.words.iter().filter(|it| is_shown(it.vocabulary)).map(|it| &it.text);
    // These hold what a file leaves to its default.
    let kinds = catalog
        .kinds
        .values()
        .filter(|it| it.id.pack() == id)
        .flat_map(|it| [&it.name, &it.damage_kind]);
    let statuses = catalog.statuses.values().filter(|it| it.id.pack() == id);
    let terrains = catalog.terrains.values().filter(|it| it.id.pack() == id);
    let names_and_kinds: Vec<[&String; 2]> = statuses
        .map(|it| [&it.name, &it.kind])
        .chain(terrains.map(|it| [&it.name, &it.kind]))
        .collect();
    let levels = catalog.levels.values().filter(|it| it.id.pack() == id).map(|it| &it.name);
    let params =
        catalog.behaviours.values().filter(|it| it.id.pack() == id).flat_map(|it| &it.params);
    let defaults = params
        .filter_map(|it| if let Some(Value::Text(text)) = &it.default { Some(text) } else { None });

    let texts = pack.written.texts.iter().chain(words).chain(kinds).chain(names_and_kinds.concat());
    let texts = texts.chain(levels).chain(defaults).chain(of_manifest(&pack.manifest));
    // The game writes these in lower case inside a sentence, which not every language would.
    let in_sentences: Vec<String> =
        names_and_kinds.iter().map(|[name, _]| name.to_lowercase()).collect();
    texts.chain(&in_sentences).map(String::as_str).chain(lines).filter_map(Phrase::parse).collect()
}

fn of_manifest(manifest: &Manifest) -> impl Iterator<Item = &String> {
    let options =
        manifest.options.iter().flat_map(|it| [&it.name, &it.help].into_iter().chain(&it.choices));
    [&manifest.name, &manifest.description, &manifest.credits].into_iter().chain(options)
}
