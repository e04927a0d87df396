//! `docs/yaml-reference.md`, from the declarations of the keys.

use waydown_content::yaml::Yaml;
use waydown_content::{Category, FileType, Key, Keyed, MapShape, Shape, Trigger};

use super::{assert_current, bounded, code, heading, table};

const INTRODUCTION: &str = "\
# YAML reference

Every key of a [pack's](packs.md) files. [Ids and references](packs.md#ids-and-references) says how each type of value is
written. Without a `name`, a thing goes by its id, and so does a status's or a terrain's `kind`. A number with no upper
bound here has [the general limit](packs.md#limits).
";

pub fn flow(value: &Yaml) -> String {
    match value {
        Yaml::Null => String::new(),
        Yaml::Scalar(text) => text.clone(),
        Yaml::List(items) => format!("[{}]", Vec::from_iter(items.iter().map(flow)).join(", ")),
        Yaml::Map(entries) => {
            let entries = entries.iter().map(|(key, it)| format!("{key}: {}", flow(it)));
            format!("{{{}}}", Vec::from_iter(entries).join(", "))
        }
    }
}

fn noun(category: Category) -> String {
    format!("{category:?}").replace("Behaviour", " behaviour").to_lowercase()
}

fn anchor(title: &str) -> String {
    format!("#{}", title.to_lowercase().replace(':', "").replace(' ', "-"))
}

#[derive(Default)]
struct Page {
    text: String,
    /// Each map that has been met, with the title of its section.
    maps: Vec<(MapShape, String)>,
    /// How many of those have their section.
    written: usize,
}

impl Page {
    /// A map gets a section, named by the first `path` that leads to it.
    fn written_as(&mut self, shape: &Shape, path: &str) -> String {
        match *shape {
            Shape::Number(least, most) if least == most => code([least.to_string()]),
            Shape::Number(least, most) => bounded("number", least.into(), most.into()),
            Shape::Roll(least, most) => bounded("roll", least.into(), most.into()),
            Shape::Pair(least, most) => bounded("two numbers", least.into(), most.into()),
            Shape::Decimal(least, most) => format!("decimal, {least} to {most}"),
            Shape::Words(ref words) => code(words),
            Shape::Id(category) => format!("{} id", noun(category)),
            Shape::Reference(category) => noun(category),
            Shape::List(ref item) => format!("list: {}", self.written_as(item, path)),
            Shape::Table(ref item) => format!("any keys: {}", self.written_as(item, path)),
            Shape::Map(map) if map.title == Trigger::TITLE => {
                "[trigger](trigger-reference.md)".into()
            }
            Shape::Map(map) => {
                let known = self.maps.iter().position(|it| it.0 == map).unwrap_or_else(|| {
                    self.maps.push((map, path.to_owned()));
                    self.maps.len() - 1
                });
                format!("[map]({})", anchor(&self.maps[known].1))
            }
            Shape::Choice => "thing or [choice](packs.md#choices)".into(),
            Shape::Placement => "thing or [choice](packs.md#choices), with `at`".into(),
            Shape::Rows => "[rows](packs.md#rooms)".into(),
            Shape::Moves => "[moves](commands.md#moves)".into(),
            Shape::Leg => "level id or [fork](packs.md#forks)".into(),
            Shape::Requirements => "[packs and versions](packs.md#packyaml)".into(),
            Shape::Additions(_) => "[lists, by key](packs.md#variants-and-patches)".into(),
            ref plain => format!("{plain:?}").to_lowercase(),
        }
    }

    fn keys<'a>(&mut self, path: &str, keys: impl IntoIterator<Item = &'a Key>) {
        let row = |key: &Key| {
            let default = match &key.default {
                _ if key.required => "required".into(),
                Yaml::Null => String::new(),
                value => code([flow(value)]),
            };
            let value = self.written_as(&key.shape, &format!("{path}: {}", key.name));
            [code([&key.name]), value, default, key.help.clone()]
        };
        let rows = table(["Key", "Value", "Default", "Means"], keys.into_iter().map(row));
        self.text += &rows;
    }

    /// These keys, and then the maps inside them that have no section yet.
    fn section<'a>(&mut self, title: &str, note: &str, keys: impl IntoIterator<Item = &'a Key>) {
        self.text += &heading(2, title, note);
        self.keys(title, keys);
        while let Some((map, path)) = self.maps.get(self.written).cloned() {
            let shared =
                |other: MapShape| map.keys().iter().filter(|it| other.keys().contains(it)).count();
            // One that has most of an earlier map's keys, and no key fewer, lists only what differs.
            let like = self.maps[..self.written].iter().find(|(other, _)| {
                let has = |key: &Key| map.keys().iter().any(|it| it.name == key.name);
                2 * shared(*other) > map.keys().len() && other.keys().iter().all(has)
            });
            let (note, known) = like.map_or((String::new(), &[][..]), |(other, title)| {
                (format!("As [{title}]({}), and:", anchor(title)), other.keys())
            });
            self.written += 1;
            self.text += &heading(3, &path, &note);
            self.keys(&path, map.keys().iter().filter(|it| !known.contains(it)));
        }
    }
}

#[test]
fn the_yaml_reference_is_up_to_date() {
    let mut page = Page { text: INTRODUCTION.into(), ..Page::default() };
    page.section("Pack", "`pack.yaml`", FileType::Manifest.keys());

    let merge_keys = FileType::Monster.merge_keys();
    let is_own = |key: &&Key| merge_keys.iter().all(|it| it.name != key.name);
    let note = "Every file but `pack.yaml`. An id here is of the file's own sort.";
    page.section("Any file", note, &merge_keys);

    let [monster, object] = [FileType::Monster, FileType::Object].map(FileType::keys);
    let shared = Vec::from_iter(monster.iter().filter(is_own).filter(|it| object.contains(it)));
    page.section("Thing", "Monsters and objects both have these.", shared.iter().copied());

    for file_type in FileType::in_folders() {
        let is_thing = file_type.category() == Some(Category::Thing);
        let keys = file_type.keys().iter().filter(is_own);
        let (first, rest) = file_type.noun().split_at(1);
        let more = if is_thing { ", with the keys of any [thing](#thing)" } else { "" };
        page.section(
            &(first.to_uppercase() + rest),
            &format!("`{}`{more}", file_type.path("ID")),
            keys.filter(|it| !(is_thing && shared.contains(it))),
        );
    }
    assert_current("yaml-reference.md", &page.text);
}
