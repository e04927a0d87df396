//! What the game has read, as a file would say it.

use waydown_content::{
    Category, Colour, Field, Frame, Id, Kind, ParamSpec, Reference, Value, Worded,
};
use waydown_plugin::{Direction, ParamKind, Roll};

use super::Schema;
use crate::document::Yaml;

/// Writes for one pack. With a frame, places, directions and signals are written as the level that
/// the room was stamped into has them.
#[derive(Clone, Copy)]
pub struct Writer<'a> {
    pub schema: Schema<'a>,
    pub frame: Option<Frame>,
}

impl Writer<'_> {
    /// A thing that stands on the map, facing as its room has turned it.
    pub fn placed(self, reference: &Reference) -> Yaml {
        let mut reference = reference.clone();
        // Or every barrel in a turned room would have an override.
        let has_a_front = |kind: &Kind| kind.is_monster || kind.facing != Direction::East;
        if let Some(kind) = self.schema.catalog.kind(&reference).filter(|it| has_a_front(it))
            && self.direction(kind.facing) != kind.facing
        {
            reference.with.push(Field::Facing(kind.facing));
        }
        self.thing(&reference)
    }

    /// Every field of a kind, by its key.
    pub fn fields_of(self, kind: &Kind) -> Yaml {
        let kind = kind.clone();
        let category = kind.behaviour_category();
        let fields = [
            Field::Name(kind.name),
            Field::Description(kind.description),
            Field::Sprite(kind.sprite),
            Field::Z(kind.z),
            Field::Facing(kind.facing),
            Field::Light(kind.light),
            Field::Verbs(kind.verbs),
            Field::Behaviours(kind.behaviours),
            Field::Immune(kind.immune),
            Field::Health(kind.health),
            Field::Strength(kind.strength),
            Field::Speed(kind.speed),
            Field::Pace(kind.pace),
            Field::DamageKind(kind.damage_kind),
            Field::Side(kind.side),
            Field::Body(kind.body),
            Field::Strategy(kind.strategy),
            Field::Statuses(kind.statuses),
            Field::Inventory(kind.inventory),
            Field::Drops(kind.drops),
            Field::DropChance(kind.drop_chance),
            Field::Carry(kind.carry),
            Field::Equip(kind.equip),
            Field::Invisible(kind.invisible),
        ];
        self.fields(&fields, category)
    }

    pub fn value(self, param: &ParamSpec, value: &Value) -> Yaml {
        match value {
            Value::Number(number) => Yaml::scalar(number),
            Value::Flag(flag) => Yaml::scalar(flag),
            Value::Text(text) => Yaml::scalar(text),
            Value::Roll(ends) => roll(*ends),
            Value::Id(id) if param.kind == ParamKind::Status => self.id(Category::Status, id),
            Value::Id(id) => self.id(Category::Sprite, id),
            Value::Things(things) => match &things[..] {
                [only] if param.kind == ParamKind::Thing => self.thing(only),
                all => list(all, |it| self.thing(it)),
            },
            Value::Strategy(strategy) => self.behaviour(Category::Strategy, strategy),
            Value::Places(places) => {
                let place = |&at: &_| self.frame.map_or(at, |frame| frame.place(at)).into();
                match &places[..] {
                    [only] if param.kind == ParamKind::Position => place(only),
                    all => list(all, place),
                }
            }
            Value::Direction(direction) => Yaml::scalar(self.direction(*direction).word()),
            Value::Signal { name, level_wide: true } => {
                Yaml::Null.with("name", Yaml::scalar(name)).with("level_wide", Yaml::scalar(true))
            }
            Value::Signal { name, .. } => {
                Yaml::Scalar(self.frame.map_or(name.clone(), |frame| frame.signal(name)))
            }
        }
    }

    fn thing(self, reference: &Reference) -> Yaml {
        let id = self.id(Category::Thing, &reference.id);
        let Some(kind) = self.schema.catalog.kind(reference) else { return id };
        let overrides = self.fields(&reference.with, kind.behaviour_category());
        let written = kind.conduct().fold(id, |written, (category, used)| {
            let key = if category == Category::Strategy { "strategy" } else { "behaviours" };
            // An override has its parameters with it.
            let is_overridden = !overrides.get(key).is_null();
            self.with_params(written, category, used, |name, value| {
                reference.params.contains_key(name) || (!is_overridden && self.moves(value))
            })
        });
        written.with("with", overrides)
    }

    fn behaviour(self, category: Category, used: &Reference) -> Yaml {
        self.with_params(self.id(category, &used.id), category, used, |name, value| {
            used.params.contains_key(name) || self.moves(value)
        })
    }

    fn with_params(
        self,
        written: Yaml,
        category: Category,
        used: &Reference,
        is_wanted: impl Fn(&str, &Value) -> bool,
    ) -> Yaml {
        let spec = self.schema.catalog.behaviour(category, &used.id);
        let params = spec.into_iter().flat_map(|it| &it.params);
        params
            .filter_map(|param| Some((param, param.value_in(used)?)))
            .filter(|(param, value)| is_wanted(&param.name, value))
            .fold(written, |written, (param, value)| {
                written.with(&param.name, self.value(param, value))
            })
    }

    /// Whether the frame changes a value, so that it must be written even if it is a default.
    fn moves(self, value: &Value) -> bool {
        match value {
            Value::Places(places) => self.frame.is_some() && !places.is_empty(),
            Value::Signal { level_wide, .. } => self.frame.is_some() && !level_wide,
            Value::Direction(direction) => self.direction(*direction) != *direction,
            _ => false,
        }
    }

    fn fields(self, fields: &[Field], behaviours: Category) -> Yaml {
        let entries = fields.iter().map(|field| self.field(field, behaviours));
        entries.fold(Yaml::Null, |map, (key, value)| map.with(key, value))
    }

    fn field(self, field: &Field, behaviours: Category) -> (&'static str, Yaml) {
        let text = |text: &String| Yaml::scalar(text);
        match field {
            Field::Name(name) => ("name", text(name)),
            Field::Description(description) => ("description", text(description)),
            Field::Sprite(id) => ("sprite", maybe(id, |it| self.id(Category::Sprite, it))),
            Field::Z(z) => ("z", z.map(Yaml::scalar).unwrap_or_default()),
            Field::Facing(facing) => ("facing", Yaml::scalar(self.direction(*facing).word())),
            Field::Light(light) => (
                "light",
                maybe(light, |it| {
                    let radius = Yaml::Null.with("radius", Yaml::scalar(it.radius));
                    radius.with("colour", colour(it.colour))
                }),
            ),
            Field::Verbs(verbs) => ("verbs", list(verbs, text)),
            Field::Behaviours(all) => {
                ("behaviours", list(all, |it| self.behaviour(behaviours, it)))
            }
            Field::Immune(kinds) => ("immune", list(kinds, text)),
            Field::Health(ends) => ("health", roll(*ends)),
            Field::Strength(ends) => ("strength", roll(*ends)),
            Field::Speed(ends) => ("speed", roll(*ends)),
            Field::Pace(ends) => ("pace", roll(*ends)),
            Field::DamageKind(kind) => ("damage_kind", text(kind)),
            Field::Side(side) => ("side", Yaml::scalar(side.word())),
            Field::Body(body) => ("body", Yaml::scalar(body.word())),
            Field::Strategy(strategy) => {
                ("strategy", maybe(strategy, |it| self.behaviour(Category::Strategy, it)))
            }
            Field::Statuses(ids) => ("statuses", list(ids, |it| self.id(Category::Status, it))),
            Field::Inventory(items) => ("inventory", list(items, |it| self.thing(it))),
            Field::Drops(things) => ("drops", list(things, |it| self.thing(it))),
            Field::DropChance(chance) => ("drop_chance", Yaml::scalar(chance)),
            Field::Carry(carry) => ("carry", maybe(carry, |it| Yaml::scalar(it.word()))),
            Field::Equip(place) => ("equip", maybe(place, text)),
            Field::Invisible(flag) => ("invisible", Yaml::scalar(flag)),
        }
    }

    fn id(self, category: Category, id: &Id) -> Yaml {
        Yaml::Scalar(self.schema.spell(category, id))
    }

    fn direction(self, direction: Direction) -> Direction {
        self.frame.map_or(direction, |frame| frame.direction(direction))
    }
}

pub fn colour(Colour(red, green, blue): Colour) -> Yaml {
    Yaml::Scalar(format!("#{red:02x}{green:02x}{blue:02x}"))
}

pub fn roll(Roll { low, high, .. }: Roll) -> Yaml {
    if low == high { Yaml::scalar(low) } else { Yaml::pair(low, high) }
}

fn list<T>(items: &[T], write: impl Fn(&T) -> Yaml) -> Yaml {
    Yaml::List(items.iter().map(write).collect())
}

fn maybe<T>(value: &Option<T>, write: impl Fn(&T) -> Yaml) -> Yaml {
    value.as_ref().map(write).unwrap_or_default()
}
