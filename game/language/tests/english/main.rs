//! The lists of lines to translate are gathered from the source. With `WAYDOWN_UPDATE` set, this writes them.

mod gathering;

use std::fs;
use std::path::Path;

use waydown_language::LINES_FILE;

/// What in the game has words for the player.
const GAME: [&str; 22] = [
    "scene/src",
    "app/src/screens",
    "app/src/context",
    "app/src/kept",
    "app/src/session",
    "app/src/packs.rs",
    "app/src/choosing.rs",
    "rules/src/game",
    "rules/src/narration",
    "rules/src/world",
    "rules/src/explore",
    "rules/src/prompt.rs",
    "rules/src/story.rs",
    "rules/src/level/mod.rs",
    "rules/src/level/forks.rs",
    "runtime/src/triggers",
    "saves/src",
    "host/src/loaded.rs",
    "host/src/absence.rs",
    "host/src/trust.rs",
    "host/src/installing.rs",
    "host/src/order.rs",
];
const PLUGINS: [&str; 5] = ["base", "blink-bat", "footsteps", "menagerie", "tall-grass"];

fn assert_lists(file: &Path, sources: &[std::path::PathBuf]) {
    let lines: String = gathering::lines(sources).into_iter().map(|it| it + "\n").collect();
    if std::env::var_os("WAYDOWN_UPDATE").is_some() {
        fs::write(file, &lines).unwrap();
    }
    let stored = fs::read_to_string(file).unwrap_or_default();
    assert!(
        stored.lines().eq(lines.lines()),
        "{} is out of date; run `WAYDOWN_UPDATE=1 cargo test -p waydown-language`",
        file.display()
    );
}

#[test]
fn the_games_lines_are_those_in_its_source() {
    let own = Path::new(env!("CARGO_MANIFEST_DIR"));
    assert_lists(&own.join(LINES_FILE), &GAME.map(|it| own.join("..").join(it)));
}

#[test]
fn each_plugins_lines_are_those_in_its_source() {
    for plugin in PLUGINS {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../plugins").join(plugin);
        assert_lists(&folder.join("pack").join(LINES_FILE), &[folder.join("src")]);
    }
}
