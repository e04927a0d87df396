//! A game in a small drawn room.

use std::sync::{Arc, LazyLock};

use proptest::test_runner::{Config, RngSeed};
use waydown_content::{Moves, PackFiles, Problem};
use waydown_host::{Library, Loaded, Loader, Vetter};
use waydown_plugin::{Plugin, Pos};
use waydown_rules::{Begin, Event, Game, Start, Thing, World};
use waydown_runtime::Registry;

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Base, linked in. It cannot vet a dynamic library.
pub fn base_loader() -> Loader {
    Loader::new(Vetter::new("no-vetter"))
        .library("base", Library::linked(waydown_base::plugin()).unwrap())
}

/// Base alone.
pub fn base_loaded() -> Loaded {
    static BASE: LazyLock<Loaded> = LazyLock::new(|| base_loader().load());
    BASE.clone()
}

pub fn base_registry() -> Arc<Registry> {
    let loaded = base_loaded();
    assert_eq!(loaded.reports[0].problems, []);
    loaded.registry
}

/// The game, saved and loaded with the same packs.
pub fn restored(game: &Game) -> Game {
    Game::restore(game.registry().clone(), game.snapshot()).unwrap()
}

/// A pack called `test`, on top of base.
pub struct Stage {
    loader: Loader,
    requires: Vec<&'static str>,
    files: Vec<(String, Vec<u8>)>,
}

impl Stage {
    pub fn empty() -> Self {
        Self { loader: base_loader(), requires: Vec::new(), files: Vec::new() }
    }

    /// Has the room `stage`: these rows with a wall round them, so that the first tile is at [1, 1].
    pub fn room(rows: &[&str], legend: &str) -> Self {
        Self::empty().file("rooms/stage.yaml", Self::layout(rows, legend))
    }

    /// The YAML of a walled layout. `legend` is the inside of a flow map.
    pub fn layout(rows: &[&str], legend: &str) -> String {
        let wall = "#".repeat(rows[0].chars().count() + 2);
        let rows: Vec<String> = [wall.clone()]
            .into_iter()
            .chain(rows.iter().map(|row| format!("#{row}#")))
            .chain([wall])
            .collect();
        format!("layout: {rows:?}\nlegend: {{{legend}}}\n")
    }

    pub fn file(mut self, path: &str, bytes: impl Into<Vec<u8>>) -> Self {
        self.files.push((path.to_owned(), bytes.into()));
        self
    }

    /// Links in a plugin whose pack has this id, and requires it.
    pub fn plugin(self, id: &'static str, plugin: Plugin) -> Self {
        self.library(id, Library::linked(plugin).unwrap())
    }

    /// As [`plugin`](Self::plugin), for code of any kind.
    pub fn library(mut self, id: &'static str, library: Library) -> Self {
        self.requires.push(id);
        Self { loader: self.loader.library(id, library), ..self }
    }

    /// With another loader, which has base. It comes before any plugin.
    pub fn on(self, loader: Loader) -> Self {
        Self { loader, ..self }
    }

    pub fn loaded(self) -> Loaded {
        let manifest = format!(
            "{{format: 1, id: test, name: Test, version: 1.0.0, requires: {:?}}}",
            self.requires
        );
        let files = [("pack.yaml".to_owned(), manifest.into_bytes())].into_iter().chain(self.files);
        self.loader.files(PackFiles::memory("test", files)).load()
    }

    pub fn load(self) -> (Arc<Registry>, Vec<Problem>) {
        let loaded = self.loaded();
        (loaded.registry, loaded.reports.into_iter().flat_map(|report| report.problems).collect())
    }

    /// Each as it is printed.
    pub fn problems(self) -> Vec<String> {
        self.load().1.iter().map(Problem::to_string).collect()
    }

    /// Panics on any problem.
    pub fn registry(self) -> Arc<Registry> {
        let (registry, problems) = self.load();
        assert_eq!(problems, []);
        registry
    }

    /// Starts in the room `stage`, and plays these moves.
    pub fn play(self, moves: &str) -> Played {
        let mut played = Played::start(
            self.registry(),
            &Start { seed: 1, begin: Begin::Room("stage".into()), ..Start::default() },
        );
        played.play(moves);
        played
    }
}

pub struct Played {
    pub game: Game,
    /// Since the start.
    pub events: Vec<Event>,
}

impl Played {
    pub fn start(registry: Arc<Registry>, start: &Start) -> Self {
        let (game, events) = Game::new(registry, start).unwrap();
        Self { game, events }
    }

    /// Returns the new events.
    pub fn play(&mut self, moves: &str) -> Vec<Event> {
        let events: Vec<Event> = moves
            .parse::<Moves>()
            .unwrap()
            .commands()
            .flat_map(|command| self.game.play(command))
            .collect();
        self.events.extend(events.clone());
        events
    }

    pub fn world(&self) -> &World {
        self.game.world()
    }

    /// Every thing whose kind has this bare id, oldest first.
    pub fn all(&self, kind: &str) -> Vec<&Thing> {
        self.world().things().filter(|thing| thing.kind().id.name() == kind).collect()
    }

    /// The only thing whose kind has this bare id.
    pub fn the(&self, kind: &str) -> &Thing {
        let [thing] = self.all(kind)[..] else {
            panic!("there are {} of `{kind}`", self.all(kind).len())
        };
        thing
    }

    pub fn place_of(&self, kind: &str) -> Pos {
        self.world().place_of(self.the(kind).id).unwrap()
    }

    /// Whether any line of the crawl has held these words.
    pub fn said(&self, words: &str) -> bool {
        self.events.iter().any(|event| event.text.contains(words))
    }
}
