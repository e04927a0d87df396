//! From a plugin and a small map to a game.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde_json::json;
use waydown_content::{Id, Manifest, PackFiles};
use waydown_host::{Library, Loader, Vetter};
use waydown_lab::{Played, Trial};
use waydown_plugin::Plugin;
use waydown_rules::Game;
use waydown_runtime::Registry;

use crate::TestGame;

/// The name of the scenario that a test's map becomes, which messages show.
const MAP: &str = "map-of-this-test";
const MANIFEST: &str = "{format: 1, id: test, name: Test, version: 1.0.0}";

/// A game that is being set up. Ids are looked up as in the plugin's own pack, and then in base.
pub struct Test {
    library: Library,
    packs: Vec<PathBuf>,
    files: BTreeMap<String, Arc<[u8]>>,
    rows: Vec<String>,
    legend: Vec<String>,
    inventory: Vec<String>,
    /// Further keys of the scenario, each a line of YAML.
    keys: Vec<String>,
    seed: u64,
}

impl Test {
    /// Base and this plugin, with the pack that it embeds, if any.
    #[track_caller]
    pub fn new(plugin: Plugin) -> Self {
        let library = Library::linked(plugin)
            .unwrap_or_else(|cause| panic!("the plugin is refused: {cause}"));
        let mut files: BTreeMap<_, _> = library.files().iter().cloned().collect();
        if files.is_empty() {
            files.insert(format!("{}.yaml", Manifest::STEM), MANIFEST.as_bytes().into());
        }
        let (packs, legend, inventory, keys) = Default::default();
        Self { library, packs, files, rows: vec!["@".into()], legend, inventory, keys, seed: 1 }
    }

    /// The floor, as in a layout, with `@` for the hero. A wall is put round it, so the first tile is at `[1, 1]`.
    pub fn map(self, rows: &[&str]) -> Self {
        Self { rows: rows.iter().map(|&row| row.to_owned()).collect(), ..self }
    }

    /// What a letter of the map stands for, in YAML: an id, or `{id: ..., with: ...}`.
    pub fn legend(mut self, letter: char, thing: &str) -> Self {
        self.legend.push(format!("{}: {thing}", json!(letter)));
        self
    }

    /// An item or ability that the hero starts with, in YAML.
    pub fn inventory(mut self, item: &str) -> Self {
        self.inventory.push(item.to_owned());
        self
    }

    /// The monster that the player is, in YAML.
    pub fn hero(self, hero: &str) -> Self {
        self.key("hero", hero)
    }

    /// Any other key of a scenario, such as `below` or `variables`, with its value in YAML.
    pub fn key(mut self, key: &str, value: &str) -> Self {
        self.keys.push(format!("{key}: {value}\n"));
        self
    }

    /// Without one, it is 1.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Adds a file to the plugin's pack, or takes the place of one, for this test alone.
    pub fn file(mut self, path: &str, text: &str) -> Self {
        self.files.insert(path.to_owned(), text.as_bytes().into());
        self
    }

    /// Also loads a folder or zip that the plugin's pack requires. It can have no library.
    pub fn pack(mut self, path: impl AsRef<Path>) -> Self {
        self.packs.push(path.as_ref().to_owned());
        self
    }

    /// The game, before its first move.
    #[track_caller]
    pub fn start(self) -> TestGame {
        let (seed, scenario) = (self.seed, self.scenario());
        let (registry, pack) = self.file(&format!("scenarios/{MAP}.yaml"), &scenario).load();
        let scenario = &registry.catalog.scenarios[&Id::new(&pack, MAP)];
        let started = Game::staged_on(registry.clone(), scenario, seed, Game::start_trace);
        TestGame::new(
            Played::new(started.unwrap_or_else(|cause| panic!("the game cannot start: {cause}"))),
            pack,
        )
    }

    /// Runs what `waydown check` does, the pack's scenarios included, and panics on any error.
    #[track_caller]
    pub fn check(self) {
        let (registry, pack) = self.load();
        let failures =
            Trial::all(&registry, &pack).into_iter().filter_map(|it| it.run(&registry).err());
        let errors = failures.filter(|it| it.problems.iter().any(|it| it.is_error()));
        let errors: Vec<String> = errors.map(|it| it.to_string()).collect();
        assert!(errors.is_empty(), "{}", errors.join("\n"));
    }

    fn scenario(&self) -> String {
        let width = self.rows.iter().map(|it| it.chars().count()).max().unwrap_or(0);
        let wall = "#".repeat(width + 2);
        let rows = self.rows.iter().map(|row| format!("#{row:#<width$}#"));
        let rows: Vec<String> = [wall.clone()].into_iter().chain(rows).chain([wall]).collect();
        let (legend, inventory) = (self.legend.join(", "), self.inventory.join(", "));
        // A scenario must expect something, though only the test's own assertions are run.
        format!(
            "layout: {}\nlegend: {{{legend}}}\ninventory: [{inventory}]\nexpect: {{turn: 0}}\n{}",
            json!(rows),
            self.keys.concat()
        )
    }

    /// With the id of the plugin's pack.
    #[track_caller]
    fn load(self) -> (Arc<Registry>, String) {
        let base = Library::linked(waydown_base::plugin()).expect("base's tables are tested");
        let label = Path::new("pack");
        let (manifest, _) = Manifest::read(&PackFiles::memory(label, self.files.clone()));
        let loaded = Loader::new(Vetter::new("a test loads no dynamic library"))
            .library(Id::BASE, base)
            .paths(&self.packs)
            .library("pack", self.library.with_files(self.files.into_iter().collect()))
            .load();
        let problems = loaded.reports.iter().flat_map(|it| &it.problems);
        let errors: Vec<String> =
            problems.filter(|it| it.is_error()).map(|it| it.to_string()).collect();
        match manifest {
            Some(manifest) if errors.is_empty() => (loaded.registry, manifest.id),
            _ => panic!("the pack has errors:\n{}", errors.join("\n")),
        }
    }
}
