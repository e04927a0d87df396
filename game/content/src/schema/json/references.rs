//! Ids and references in the JSON Schema.
//!
//! A reference to something that is loaded takes exactly its parameters. Any other takes any, since
//! it may be the author's next file, or belong to a plugin that was not named.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::{Builder, described};
use crate::keys::Keyed;
use crate::schema::{WITH_HELP, override_keys};
use crate::yaml::Yaml;
use crate::{
    Category, FileType, Id, Key, Kind, OneOf, PlacementKeys, Reference, Schema, Shape, Terrain,
    Writer,
};

impl Builder<'_> {
    pub(super) fn id(&mut self, category: Category) -> Value {
        self.define(&format!("{category:?}Id"), |builder| {
            let offer = |id: Id| {
                let help = builder.catalog.behaviour(category, &id).map(|spec| spec.help.clone());
                (id.name().to_owned(), help.unwrap_or_else(|| id.to_string()))
            };
            let offered: BTreeMap<String, String> =
                builder.catalog.ids(category).into_iter().map(offer).collect();
            let (names, helps): (Vec<String>, Vec<String>) = offered.into_iter().unzip();
            let any = json!({"type": ["string", "number"]});
            if names.is_empty() {
                return any;
            }
            json!({"anyOf": [{"enum": names, "enumDescriptions": helps}, any]})
        })
    }

    pub(super) fn reference(&mut self, category: Category) -> Value {
        self.define(&format!("{category:?}Reference"), |builder| {
            let mut map = builder.reference_map(category);
            if category == Category::Thing {
                let placed = PlacementKeys::keys().iter().map(|it| json!({"required": [it.name]}));
                map = json!({"allOf": [map], "not": {"anyOf": placed.collect::<Vec<_>>()}});
                return json!({"anyOf": [builder.id(category), map, builder.terrain(&[])]});
            }
            json!({"anyOf": [builder.id(category), map]})
        })
    }

    /// A reference or a `one_of`. One that `is_placed` has an `at` too.
    pub(super) fn choice(&mut self, is_placed: bool) -> Value {
        self.define(if is_placed { "placement" } else { "choice" }, |builder| {
            if !is_placed {
                let thing = builder.reference(Category::Thing);
                return json!({"anyOf": [thing, builder.map(OneOf::keys())]});
            }
            let mut placed = builder.map(PlacementKeys::keys());
            placed["additionalProperties"] = true.into();
            let thing = json!({"allOf": [builder.reference_map(Category::Thing), placed]});
            let one_of = builder.map(OneOf::keys().iter().chain(PlacementKeys::keys()));
            json!({"anyOf": [thing, builder.terrain(PlacementKeys::keys()), one_of]})
        })
    }

    /// `{terrain: ...}`, with its parameters and these other keys.
    fn terrain(&mut self, others: &[Key]) -> Value {
        let writer = Writer::new(Schema { catalog: self.catalog, pack: "" });
        let id = Key::new(Reference::TERRAIN, Shape::Id(Category::Terrain), "Which terrain it is.");
        let params = Terrain::params().iter().map(|it| it.key(writer, None));
        let keys: Vec<Key> = params.chain([Key { required: true, ..id }]).collect();
        let mut map = self.map(keys.iter().chain(others));
        map["properties"][Reference::WITH] =
            described(self.overrides(FileType::Object), true, WITH_HELP);
        map
    }

    pub(super) fn overrides(&mut self, file_type: FileType) -> Value {
        self.define(&format!("{file_type:?}Overrides"), |builder| {
            builder.map(override_keys(file_type).collect::<Vec<_>>())
        })
    }

    /// `{id: ...}`, with the parameters that go with each id.
    fn reference_map(&mut self, category: Category) -> Value {
        self.define(&format!("{category:?}Parameters"), |builder| {
            let help = format!("Which {} it is.", category.noun());
            let mut map = json!({
                "type": "object",
                "required": [Reference::ID],
                "properties": {Reference::ID: described(builder.id(category), false, &help)},
            });
            if category == Category::Thing {
                let either = [FileType::Monster, FileType::Object].map(|it| builder.overrides(it));
                map["properties"][Reference::WITH] =
                    described(json!({"anyOf": either}), true, WITH_HELP);
            }
            let cases = builder.cases(category);
            if !cases.is_empty() {
                map["allOf"] = cases.into();
            }
            map
        })
    }

    /// An `if` and a `then` for each set of parameters, with the ids that take it.
    fn cases(&mut self, category: Category) -> Vec<Value> {
        // A bare id that several packs have may mean any of theirs.
        let mut meanings: BTreeMap<String, Vec<Value>> = BTreeMap::new();
        for id in self.catalog.ids(category) {
            let params = self.params(category, &id);
            for spelling in [id.name(), id.as_str()] {
                meanings.entry(spelling.to_owned()).or_default().push(params.clone());
            }
        }
        let mut cases: Vec<(Vec<Value>, Vec<String>)> = Vec::new();
        for (spelling, params) in meanings {
            match cases.iter_mut().find(|(other, _)| *other == params) {
                Some((_, spellings)) => spellings.push(spelling),
                None => cases.push((params, vec![spelling])),
            }
        }
        let case = |(params, spellings): (Vec<Value>, Vec<String>)| {
            let mut condition = json!({
                "required": [Reference::ID],
                "properties": {Reference::ID: {"enum": spellings}},
            });
            if category == Category::Thing {
                condition["not"] = overrides_conduct();
            }
            match &params[..] {
                [only] => json!({"if": condition, "then": only}),
                several => json!({"if": condition, "then": {"anyOf": several}}),
            }
        };
        cases.into_iter().map(case).collect()
    }

    fn params(&mut self, category: Category, id: &Id) -> Value {
        let schema = Schema { catalog: self.catalog, pack: id.pack() };
        let keys: Vec<Key> = schema.params(category, &Yaml::scalar(id));
        let mut map = self.map(&keys);
        let placing = PlacementKeys::keys().iter().filter(|_| category == Category::Thing);
        for name in placing.map(|key| key.name.as_str()).chain([Reference::ID]) {
            map["properties"][name] = json!({});
        }
        map
    }
}

/// Matches a reference whose `with` gives it other behaviours, and so other parameters.
fn overrides_conduct() -> Value {
    let either = [Kind::BEHAVIOURS, Kind::STRATEGY].map(|key| json!({"required": [key]}));
    json!({
        "required": [Reference::WITH],
        "properties": {Reference::WITH: {"type": "object", "anyOf": either}},
    })
}
