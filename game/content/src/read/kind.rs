//! Reading monsters and objects.

use waydown_plugin::Side;

use super::reference::{Use, Wanted};
use super::{Document, Fields, Reader};
use crate::limits::{LIGHT_RADIUS, NUMBER, PACE};
use crate::yaml::Node;
use crate::{Body, Carry, Category, Colour, Field, Kind, Light, Rarity, Worded};

type FieldReader = (&'static str, fn(&mut Reader, &Node) -> Option<Field>);

const SHARED_FIELDS: &[FieldReader] = &[
    ("name", |reader, node| reader.text(node).map(Field::Name)),
    ("description", |reader, node| reader.text(node).map(Field::Description)),
    ("sprite", |reader, node| reader.id(node, Category::Sprite).map(Some).map(Field::Sprite)),
    ("z", |reader, node| reader.number(node, -NUMBER..=NUMBER).map(Some).map(Field::Z)),
    ("facing", |reader, node| reader.direction(node).map(Field::Facing)),
    ("light", |reader, node| reader.light(node).map(Some).map(Field::Light)),
    ("verbs", |reader, node| reader.list(node, Reader::text).map(Field::Verbs)),
    ("immune", |reader, node| reader.list(node, Reader::text).map(Field::Immune)),
];

const MONSTER_FIELDS: &[FieldReader] = &[
    ("health", |reader, node| reader.roll(node, 1..=NUMBER).map(Field::Health)),
    ("strength", |reader, node| reader.roll(node, 0..=NUMBER).map(Field::Strength)),
    ("speed", |reader, node| reader.roll(node, 0..=NUMBER).map(Field::Speed)),
    ("pace", |reader, node| reader.roll(node, 0..=PACE).map(Field::Pace)),
    ("damage_kind", |reader, node| reader.text(node).map(Field::DamageKind)),
    ("side", |reader, node| reader.word(node, Side::WORDS).map(Field::Side)),
    ("body", |reader, node| reader.word(node, Body::WORDS).map(Field::Body)),
    ("strategy", |reader, node| {
        reader.behaviour(node, Category::Strategy).map(Some).map(Field::Strategy)
    }),
    ("behaviours", |reader, node| {
        reader
            .list(node, |it, item| it.behaviour(item, Category::MonsterBehaviour))
            .map(Field::Behaviours)
    }),
    ("statuses", |reader, node| {
        reader.list(node, |it, item| it.id(item, Category::Status)).map(Field::Statuses)
    }),
    ("inventory", |reader, node| reader.things(node, Wanted::Item).map(Field::Inventory)),
    ("drops", |reader, node| reader.things(node, Wanted::Anything).map(Field::Drops)),
    ("drop_chance", |reader, node| reader.number(node, 0..=100).map(Field::DropChance)),
];

const OBJECT_FIELDS: &[FieldReader] = &[
    ("behaviours", |reader, node| {
        reader
            .list(node, |it, item| it.behaviour(item, Category::ObjectBehaviour))
            .map(Field::Behaviours)
    }),
    ("carry", |reader, node| reader.word(node, Carry::WORDS).map(Some).map(Field::Carry)),
    ("equip", |reader, node| reader.text(node).map(Some).map(Field::Equip)),
    ("invisible", |reader, node| reader.flag(node).map(Field::Invisible)),
];

impl Reader<'_> {
    pub fn kind(&mut self, document: &Document, fields: &mut Fields) -> Kind {
        let mut kind = Kind::new(document.id.clone(), document.is_monster);
        kind.sprite =
            self.catalog.names.find(Category::Sprite, &document.stem, self.scope).cloned();
        self.kind_fields(fields, kind.is_monster).into_iter().for_each(|field| kind.set(field));
        kind.rarity = self.rarity(fields);
        if kind.rarity.is_some() {
            // The generator places it just as it is.
            self.report.uses.push(Use {
                place: self.place(fields.node.mark),
                thing: kind.id.clone().into(),
                wanted: Wanted::Anything,
            });
        }
        kind
    }

    /// The fields that a kind's own file and a reference's `with` share.
    pub fn kind_fields(&mut self, fields: &mut Fields, is_monster: bool) -> Vec<Field> {
        let readers =
            SHARED_FIELDS.iter().chain(if is_monster { MONSTER_FIELDS } else { OBJECT_FIELDS });
        readers.filter_map(|(key, read)| read(self, fields.get(key)?)).collect()
    }

    pub fn rarity(&mut self, fields: &mut Fields) -> Option<Rarity> {
        let weight =
            fields.get("weight").and_then(|node| self.number(node, 0..=NUMBER)).unwrap_or(10);
        Some(Rarity { depths: self.roll(fields.get("depths")?, 1..=NUMBER)?, weight })
    }

    fn light(&mut self, node: &Node) -> Option<Light> {
        self.map(node, |reader, fields| {
            let colour = reader.colour_or(fields, "colour", Colour::WHITE);
            Some(Light { radius: reader.number(fields.need("radius")?, 0..=LIGHT_RADIUS)?, colour })
        })
    }
}
