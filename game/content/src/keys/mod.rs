//! How a YAML key is declared.
//!
//! A key is one field of the model, and its doc comment is the help that users see:
//!
//! ```text
//! /// In turns.
//! #[key(Rolled(1, NUMBER), default = Roll::new(5, 5))]
//! pub duration: Roll,
//! ```
//!
//! Reading, writing, the editor's form, renaming, the JSON Schema and the constant `Status::DURATION`
//! all come from that. Keys are read, and shown, in the order of the fields.
//!
//! | In `#[key(...)]` | Means |
//! | --- | --- |
//! | The first argument | Its type and range: a [`Codec`] from `codec/`. An `Option` needs nothing more |
//! | `default = value` | Without this, the type's `Default` |
//! | `or = option` | A default that depends on `reader`, `fields` or an earlier field, which is an `Option` there |
//! | `required` | Leaving it out is an error |
//! | `name = "where"` | The key, if it is not the field's name |
//! | `only = Monster` | The one [`FileType`] that has it |
//! | `blank` | It may have nothing after its colon, as a plain `Vec` always may |
//! | `hidden` | Forms leave it out |
//! | `each` | On a variant: the key takes a list, and each item gives one value |
//! | `takes = "who=me turns"` | On a trigger's test or verb: the [`Details`](crate::Details) that may stand beside it |
//!
//! | Other attributes | Mean |
//! | --- | --- |
//! | `#[keys(RarityKeys)]` | Several keys make this one field: see [`Group`] |
//! | `#[given(value)]` | This field is not a key |
//! | `#[record(check = function)]` | It is called with what was read, for errors that span keys |
//! | `#[record(defaults)]` | Adds `with_defaults`. Code that builds one calls that, so that a new key is no edit there |
//! | `#[record(overrides = Name)]` | Adds an enum with a variant for each key, and `set` |

mod file_type;
mod shape;
#[cfg(test)]
mod tests;

pub use file_type::FileType;
pub use shape::{Key, MapShape, Shape};
pub use waydown_content_derive::{Entries, Record};

use crate::read::{Fields, Reader};
use crate::yaml::{Node, Yaml};
use crate::{Catalog, Place, Schema, Writer};

/// One way to write a `T` in YAML.
pub trait Codec<T> {
    fn shape(&self) -> Shape;
    /// Gives `None` only once a problem has been reported.
    fn read(&self, reader: &mut Reader, node: &Node) -> Option<T>;
    fn write(&self, writer: Writer, value: &T) -> Yaml;
}

/// A type that declares the keys of a map.
pub trait Keyed: Sized {
    /// The name of its definition in the JSON Schema.
    const TITLE: &'static str;

    fn keys() -> &'static [Key];
}

/// A struct that is read from a map, a field to each key.
pub trait Record: Keyed {
    /// An optional key that is wrong gets its default, so that the editor can still show the rest.
    fn read(reader: &mut Reader, fields: &mut Fields) -> Option<Self>;
    fn write_into(&self, writer: Writer, map: &mut Yaml);

    fn write(&self, writer: Writer) -> Yaml {
        let mut map = Yaml::Map(Vec::new());
        self.write_into(writer, &mut map);
        map
    }
}

/// An enum that is read from a map: each key that is there gives one variant.
pub trait Entries: Keyed {
    fn read_all(reader: &mut Reader, fields: &mut Fields) -> Vec<(Place, Self)>;
    fn write_into(&self, writer: Writer, map: &mut Yaml);
}

/// Keys that lie among a record's own, and together make one of its fields.
pub trait Group: Record {
    type Model;

    fn into_model(self, reader: &mut Reader, fields: &Fields) -> Option<Self::Model>;
    fn from_model(model: &Self::Model) -> Self;
}

/// What `#[keys(...)]` calls: a [`Group`], or with `optional` an `Option` of one.
pub trait Flattened {
    type Model;

    fn keys() -> Vec<Key>;
    fn read(reader: &mut Reader, fields: &mut Fields) -> Option<Self::Model>;
    fn write_into(model: &Self::Model, writer: Writer, map: &mut Yaml);
}

impl<G: Group> Flattened for G {
    type Model = G::Model;

    fn keys() -> Vec<Key> {
        <G as Keyed>::keys().to_vec()
    }

    fn read(reader: &mut Reader, fields: &mut Fields) -> Option<G::Model> {
        <G as Record>::read(reader, fields)?.into_model(reader, fields)
    }

    fn write_into(model: &G::Model, writer: Writer, map: &mut Yaml) {
        Record::write_into(&G::from_model(model), writer, map);
    }
}

/// The group is there if its first key is.
impl<G: Group> Flattened for Option<G> {
    type Model = Option<G::Model>;

    fn keys() -> Vec<Key> {
        <G as Keyed>::keys().iter().map(|key| Key { required: false, ..key.clone() }).collect()
    }

    fn read(reader: &mut Reader, fields: &mut Fields) -> Option<Self::Model> {
        match fields.get(&<G as Keyed>::keys()[0].name) {
            Some(_) => <G as Flattened>::read(reader, fields).map(Some),
            None => Some(None),
        }
    }

    fn write_into(model: &Self::Model, writer: Writer, map: &mut Yaml) {
        if let Some(model) = model {
            <G as Flattened>::write_into(model, writer, map);
        }
    }
}

/// A default as forms and the JSON Schema show it. An empty one is not worth showing.
pub fn written_default<T>(codec: &impl Codec<T>, value: &T) -> Yaml {
    let schema = Schema { catalog: &Catalog::default(), pack: "" };
    match codec.write(Writer::new(schema), value) {
        Yaml::Scalar(text) if text.is_empty() => Yaml::Null,
        Yaml::List(items) if items.is_empty() => Yaml::Null,
        Yaml::Map(entries) if entries.is_empty() => Yaml::Null,
        written => written,
    }
}
