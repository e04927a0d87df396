//! The forms, against what the game's reader takes.

use std::collections::BTreeSet;

use waydown_content::{Category, Kind};
use waydown_editor::document::{Document, File, Step, Yaml};
use waydown_editor::model::schema::writing::Writer;
use waydown_editor::model::schema::{Prop, Schema, Shape};
use waydown_editor::model::{Sort, manage};
use waydown_tests::{Sandbox, base_registry};

use crate::{check, open};

const NONSENSE: &str = "qqqqqqqq";
/// Keys that the canvas and the timeline edit, and the one that never changes.
const NOT_IN_FORMS: [&str; 5] = ["layout", "legend", "things", "animations", "format"];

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
        self.document.seal();
        self.document.set(self.path, &file.with_at(place, Yaml::scalar(NONSENSE))).unwrap();
        let problems = check(self.sandbox, self.document).problems;
        self.document.undo();
        let listed = problems.iter().find_map(|it| it.cause.split_once(lead));
        let (_, listed) = listed.unwrap_or_else(|| panic!("{place:?}: {problems:?}"));
        listed.split(", ").map(str::to_owned).collect()
    }

    fn compare(&mut self, place: &[Step], props: &[Prop]) {
        let inside = |key: &str| [place, &[Step::Key(key.to_owned())]].concat();
        let mut keys = self.allowed(&inside(NONSENSE), "the keys here are ");
        keys.retain(|key| !(place.is_empty() && NOT_IN_FORMS.contains(&key.as_str())));
        assert_eq!(keys, props.iter().map(|it| it.key.clone()).collect(), "{}", self.path);
        for prop in props {
            match if let Shape::List(item) = &prop.shape { item } else { &prop.shape } {
                Shape::Record(inner) => self.compare(&inside(&prop.key), inner),
                Shape::Choice(words) => assert_eq!(
                    self.allowed(&inside(&prop.key), "is not one of "),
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
    let image = manage::read(document, catalog, "base", "sprites/key.png");
    for sort in Sort::ALL {
        let name = format!("My {}", sort.noun());
        let path = &manage::create(document, catalog, sort, &name, image.clone()).unwrap();
        Probe { sandbox: &sandbox, document, path }.compare(&[], Schema::props(sort));
    }
    let path = "pack.yaml";
    Probe { sandbox: &sandbox, document, path }.compare(&[], Schema::props(Sort::Manifest));
}

#[test]
fn every_kind_in_base_reads_back_the_same_from_what_is_written_for_it() {
    let base = base_registry();
    let schema = Schema { catalog: &base.catalog, pack: "base" };
    let (sandbox, writer) = (Sandbox::default(), Writer { schema, frame: None });
    let mut document = open(sandbox.pack("it", ""));
    for kind in base.catalog.kinds.values() {
        let sort = if kind.is_monster { Sort::Monster } else { Sort::Object };
        let mut fields = writer.fields_of(kind).entries().to_vec();
        fields.retain(|(key, _)| Schema::props(sort).iter().any(|it| it.key == *key));
        let file = File::from_yaml(&Yaml::Map(fields));
        document.change([(sort.path(&format!("my-{}", kind.id.name())), Some(file))]).unwrap();
    }
    let catalog = &check(&sandbox, &document).registry.catalog;
    for kind in base.catalog.kinds.values() {
        let id = catalog.find(Category::Thing, &format!("my-{}", kind.id.name()), "it").unwrap();
        let copy = Kind::clone(&catalog.kinds[id]);
        assert_eq!(Kind { id: kind.id.clone(), rarity: kind.rarity, ..copy }, **kind);
    }
}
