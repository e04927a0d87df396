//! The declared keys as a JSON Schema, for text editors.
//!
//! It is draft-07, which yaml-language-server understands. Ids are offered but never required, since
//! a pack's files name things that were made after the schema was printed.

mod references;

use std::collections::BTreeMap;

use serde_json::{Map, Value, json};

use crate::codec::{Compass, Flag};
use crate::keys::Keyed;
use crate::limits::LAYOUT_SIDE;
use crate::yaml::Yaml;
use crate::{Catalog, Category, FileType, Key, Leg, OptionKeys, Shape, SignalKeys};

impl Catalog {
    /// The root accepts any file of a pack. Each [`FileType::noun`] names a stricter definition.
    pub fn json_schema(&self) -> Value {
        let mut builder = Builder { catalog: self, definitions: BTreeMap::new() };
        let file = |it: FileType| builder.define(it.noun(), |builder| builder.file(it));
        let files: Vec<Value> = FileType::all().map(file).collect();
        json!({
            "$schema": "http://json-schema.org/draft-07/schema#",
            "title": "A file of a Waydown pack",
            "anyOf": files,
            "definitions": builder.definitions,
        })
    }
}

struct Builder<'a> {
    catalog: &'a Catalog,
    definitions: BTreeMap<String, Value>,
}

impl Builder<'_> {
    /// A `$ref` to a definition, which is built the first time, and may refer to itself.
    fn define(&mut self, name: &str, build: impl FnOnce(&mut Self) -> Value) -> Value {
        if !self.definitions.contains_key(name) {
            self.definitions.insert(name.to_owned(), Value::Null);
            let built = build(self);
            self.definitions.insert(name.to_owned(), built);
        }
        json!({"$ref": format!("#/definitions/{name}")})
    }

    fn file(&mut self, file_type: FileType) -> Value {
        let mut map = self.map(file_type.keys());
        if map.get("required").is_none() {
            map["type"] = json!(["object", "null"]);
        } else if file_type.category().is_some() {
            let required = map.as_object_mut().and_then(|it| it.remove("required"));
            map["anyOf"] = json!([{"required": required}, {"required": [FileType::EXTENDS]}]);
        }
        map
    }

    /// A map with these keys and no others.
    fn map<'k>(&mut self, keys: impl IntoIterator<Item = &'k Key> + Clone) -> Value {
        let required = keys.clone().into_iter().filter(|key| key.required).map(|key| &key.name);
        let required: Vec<&String> = required.collect();
        let mut map = json!({
            "type": "object",
            "properties": self.properties(keys),
            "additionalProperties": false,
        });
        if !required.is_empty() {
            map["required"] = json!(required);
        }
        map
    }

    fn properties<'k>(&mut self, keys: impl IntoIterator<Item = &'k Key>) -> Map<String, Value> {
        keys.into_iter().map(|key| (key.name.clone(), self.key(key))).collect()
    }

    fn key(&mut self, key: &Key) -> Value {
        let shape = self.shape(&key.shape);
        let mut schema = described(shape, key.may_be_blank, &key.help);
        if !key.default.is_null() {
            schema["default"] = typed(&key.default, &key.shape);
        }
        schema
    }

    fn shape(&mut self, shape: &Shape) -> Value {
        match shape {
            Shape::Text => text(),
            &Shape::Number(least, most) => number(least, most),
            Shape::Decimal(least, most) => {
                json!({"type": "number", "minimum": least, "maximum": most})
            }
            &Shape::Roll(least, most) => {
                json!({"anyOf": [number(least, most), pair(number(least, most))]})
            }
            &Shape::Pair(least, most) => pair(number(least, most)),
            Shape::Flag => {
                let words = Flag::WORDS.map(|(word, _)| word).join("|");
                json!({"type": ["boolean", "string"], "pattern": format!("^({words})$")})
            }
            Shape::Words(words) => json!({"enum": words}),
            Shape::Colour => json!({"type": "string", "pattern": "^#?[0-9a-fA-F]{6}$"}),
            &Shape::Id(category) => self.id(category),
            &Shape::Reference(category) => self.reference(category),
            Shape::Overrides(id) => self.overrides(self.catalog.kinds[id].file_type()),
            Shape::Choice => self.choice(false),
            Shape::Placement => self.choice(true),
            Shape::Option => self.define("option", |builder| {
                let thing = builder.reference(Category::Thing);
                json!({"anyOf": [thing, builder.map(OptionKeys::keys())]})
            }),
            Shape::List(item) => one_or_more(self.shape(item)),
            Shape::Map(map) => self.define(map.title, |builder| builder.map(map.keys())),
            Shape::Table(item) => {
                json!({"type": "object", "additionalProperties": self.shape(item)})
            }
            Shape::Leg => {
                json!({"anyOf": [self.id(Category::Level), self.shape(&Shape::map_of::<Leg>())]})
            }
            Shape::Additions(file_type) => {
                let lists = file_type.keys().iter().filter(|it| it.can_be_added_to());
                json!({"type": "object", "properties": self.properties(lists), "additionalProperties": false})
            }
            Shape::Rows => json!({
                "type": "array",
                "items": {"type": ["string", "number"], "maxLength": LAYOUT_SIDE},
                "minItems": 1,
                "maxItems": LAYOUT_SIDE,
            }),
            Shape::Moves => one_or_more(json!({"type": "string"})),
            Shape::Requirements => one_or_more(json!({
                "type": ["string", "number", "object"],
                "additionalProperties": {"type": ["string", "number", "null"]},
            })),
            Shape::Position => pair(number(0, LAYOUT_SIDE - 1)),
            Shape::Route => json!({"type": "array", "items": self.shape(&Shape::Position)}),
            Shape::Area => pair(self.shape(&Shape::Position)),
            Shape::Direction => {
                json!({"enum": Compass::words().map(|(word, _)| word).collect::<Vec<_>>()})
            }
            Shape::Signal => json!({"anyOf": [text(), self.shape(&Shape::map_of::<SignalKeys>())]}),
        }
    }
}

/// Draft-07 ignores whatever stands beside a `$ref`, so the help goes on a wrapper.
fn described(schema: Value, may_be_blank: bool, help: &str) -> Value {
    let mut schema = match schema.get("$ref") {
        _ if may_be_blank => json!({"anyOf": [schema, {"type": "null"}]}),
        Some(_) => json!({"allOf": [schema]}),
        None => schema,
    };
    schema["description"] = help.into();
    schema
}

/// The game reads `007` and `true` as text too.
fn text() -> Value {
    json!({"type": ["string", "number", "boolean"]})
}

fn number(least: i32, most: i32) -> Value {
    json!({"type": "integer", "minimum": least, "maximum": most})
}

fn pair(item: Value) -> Value {
    json!({"type": "array", "items": item, "minItems": 2, "maxItems": 2})
}

/// A list, whose one item needs no brackets.
fn one_or_more(item: Value) -> Value {
    json!({"anyOf": [{"type": "array", "items": item}, item]})
}

/// A default as JSON, in which numbers and flags are not text.
fn typed(value: &Yaml, shape: &Shape) -> Value {
    match (value, shape) {
        (Yaml::Null, _) => Value::Null,
        (Yaml::Scalar(text), Shape::Text | Shape::Words(_) | Shape::Id(_)) => json!(text),
        (Yaml::Scalar(text), _) => serde_json::from_str(text).unwrap_or_else(|_| json!(text)),
        (Yaml::List(items), Shape::List(item)) => items.iter().map(|it| typed(it, item)).collect(),
        (Yaml::List(items), _) => items.iter().map(|it| typed(it, shape)).collect(),
        (Yaml::Map(entries), _) => {
            entries.iter().map(|(key, it)| (key.clone(), typed(it, shape))).collect()
        }
    }
}
