//! The forms, against what the game's reader takes.

use std::collections::BTreeSet;

use waydown_content::{
    Category, Condition, FileType, Instruction, Key, Keyed, Kind, Schema, Shape, Writer,
};
use waydown_editor::document::{Document, File, Step, Yaml};
use waydown_editor::model::thing_files;
use waydown_tests::{Sandbox, base_registry};

use crate::{check, open};

const NONSENSE: &str = "qqqqqqqq";
/// Keys that the canvas, the timeline and an import edit, and the one that never changes.
const NOT_IN_FORMS: [&str; 8] =
    ["imported", "add", "without", "layout", "legend", "things", "animations", "format"];

/// Asks the reader what may go in a file, by giving it nonsense.
struct Probe<'a> {
    sandbox: &'a Sandbox,
    document: &'a mut Document,
    path: &'a str,
}

impl Probe<'_> {
    /// The words that the reader lists after `lead`.
    fn allowed(&mut self, place: &[Step], lead: &str) -> BTreeSet<String> {
        let file = self.document.yaml(self.path).unwrap().clone();
        self.document.end_undo_step();
        self.document.set(self.path, &file.with_at(place, Yaml::scalar(NONSENSE))).unwrap();
        let problems = check(self.sandbox, self.document).problems;
        self.document.undo();
        let listed = problems.iter().find_map(|it| it.cause.split_once(lead));
        let (_, listed) = listed.unwrap_or_else(|| panic!("{place:?}: {problems:?}"));
        listed.split(", ").map(str::to_owned).collect()
    }

    fn compare(&mut self, place: &[Step], keys: &[Key]) {
        let inside = |name: &str| [place, &[Step::Key(name.to_owned())]].concat();
        let mut names = self.allowed(&inside(NONSENSE), "the keys here are ");
        names.retain(|key| !(place.is_empty() && NOT_IN_FORMS.contains(&key.as_str())));
        let shown = || keys.iter().filter(|it| !it.hidden);
        assert_eq!(names, shown().map(|it| it.name.clone()).collect(), "{}", self.path);
        for key in shown() {
            match if let Shape::List(item) = &key.shape { item } else { &key.shape } {
                // These hold their own kind, and the reader knows each detail so as to say what takes it.
                Shape::Map(inner)
                    if [Condition::TITLE, Instruction::TITLE].contains(&inner.title) => {}
                Shape::Map(inner) => self.compare(&inside(&key.name), inner.keys()),
                Shape::Words(words) => assert_eq!(
                    self.allowed(&inside(&key.name), "is not one of "),
                    words.iter().cloned().collect()
                ),
                _ => {}
            }
        }
    }
}

#[test]
fn the_forms_have_exactly_the_keys_and_the_words_that_the_game_reads() {
    let (sandbox, catalog) = (Sandbox::default(), &base_registry().catalog);
    let document = &mut open(sandbox.pack("it", ""));
    let image = thing_files::read(document, catalog, "base", "sprites/key.png");
    for file_type in FileType::in_folders() {
        let name = format!("My {}", file_type.noun());
        let path =
            &thing_files::create(document, catalog, file_type, &name, image.clone()).unwrap();
        Probe { sandbox: &sandbox, document, path }.compare(&[], file_type.keys());
    }
    let path = "pack.yaml";
    Probe { sandbox: &sandbox, document, path }.compare(&[], FileType::Manifest.keys());
}

#[test]
fn every_kind_in_base_reads_back_the_same_from_what_is_written_for_it() {
    let base = base_registry();
    let schema = Schema { catalog: &base.catalog, pack: "base" };
    let (sandbox, writer) = (Sandbox::default(), Writer::new(schema));
    let mut document = open(sandbox.pack("it", ""));
    for kind in base.catalog.kinds.values() {
        let file_type = kind.file_type();
        let file = File::from_yaml(&writer.file(file_type, &kind.id).unwrap());
        document.change([(file_type.path(&format!("my-{}", kind.id.name())), Some(file))]).unwrap();
    }
    let catalog = &check(&sandbox, &document).registry.catalog;
    for kind in base.catalog.kinds.values() {
        let id = catalog.find(Category::Thing, &format!("my-{}", kind.id.name()), "it").unwrap();
        let copy = Kind::clone(&catalog.kinds[id]);
        assert_eq!(Kind { id: kind.id.clone(), ..copy }, **kind);
    }
}
