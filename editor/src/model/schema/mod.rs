//! The shape of each file. Forms are built from it, and references and places are found by it.

mod files;
pub mod writing;

use waydown_content::{Catalog, Category, Id, ParamSpec, Value, Worded};
use waydown_plugin::ParamKind;
use writing::Writer;

use super::{Sort, choice};
use crate::document::Yaml;

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Text,
    Number(i32, i32),
    Decimal,
    /// A number, or a range.
    Roll(i32, i32),
    Pair(i32, i32),
    Flag,
    Choice(Vec<String>),
    Colour,
    Id(Category),
    /// An id, with the parameters that it takes.
    Reference(Category),
    List(Box<Shape>),
    Record(Vec<Prop>),
    /// Any keys, each with a value of this shape.
    Table(Box<Shape>),
    /// The `with` of a reference to this monster or object.
    Overrides(Id),
    Position,
    Route,
    Area,
    Direction,
    Signal,
}

impl Shape {
    pub fn choice_of<T: Worded>() -> Self {
        Self::Choice(T::words().map(str::to_owned).collect())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Prop {
    pub key: String,
    pub help: String,
    pub shape: Shape,
    pub default: Yaml,
}

impl Prop {
    pub fn new(key: &str, shape: Shape, default: Yaml, help: &str) -> Self {
        Self { key: key.to_owned(), help: help.to_owned(), shape, default }
    }
}

/// Reads ids as one pack does.
#[derive(Clone, Copy)]
pub struct Schema<'a> {
    pub catalog: &'a Catalog,
    pub pack: &'a str,
}

impl Schema<'_> {
    pub fn resolve(self, category: Category, written: &str) -> Option<Id> {
        self.catalog.find(category, written, self.pack).cloned()
    }

    /// The shortest way to write an id.
    pub fn spell(self, category: Category, id: &Id) -> String {
        if self.resolve(category, id.name()).as_ref() == Some(id) {
            id.name().to_owned()
        } else {
            id.to_string()
        }
    }

    /// Everything that is loaded, this pack's first.
    pub fn ids(self, category: Category) -> Vec<Id> {
        let catalog = self.catalog;
        let mut ids: Vec<Id> = match category {
            Category::Thing => catalog.kinds.keys().cloned().collect(),
            Category::Status => catalog.statuses.keys().cloned().collect(),
            Category::Room => catalog.rooms.keys().cloned().collect(),
            Category::Level => catalog.levels.keys().cloned().collect(),
            Category::Sprite => catalog.sprites.keys().cloned().collect(),
            Category::Tileset => catalog.tilesets.keys().cloned().collect(),
            Category::Scenario => catalog.scenarios.keys().cloned().collect(),
            _ => catalog
                .behaviours
                .keys()
                .filter(|(own, _)| *own == category)
                .map(|(_, id)| id.clone())
                .collect(),
        };
        ids.sort_by_key(|id| id.pack() != self.pack);
        ids
    }

    /// The keys of a file, but for its layout.
    pub fn props(sort: Sort) -> &'static [Prop] {
        files::props(sort)
    }

    /// A kind's own fields, each with what its file says as the default.
    pub fn overrides(self, id: &Id) -> Vec<Prop> {
        let Some(kind) = self.catalog.kinds.get(id) else { return Vec::new() };
        let own = Writer { schema: self, frame: None }.fields_of(kind);
        let props = Self::props(if kind.is_monster { Sort::Monster } else { Sort::Object }).iter();
        props
            .filter(|it| !["depths", "weight", "replaces", "was"].contains(&it.key.as_str()))
            .map(|it| Prop { default: own.get(&it.key).clone(), ..it.clone() })
            .collect()
    }

    /// What a reference may set. A behaviour that is not installed declares nothing.
    pub fn params(self, category: Category, reference: &Yaml) -> Vec<Prop> {
        let Some(id) = self.resolve(category, reference.id()) else { return Vec::new() };
        let declared = |category, id: &Id| {
            self.catalog.behaviour(category, id).into_iter().flat_map(|spec| &spec.params)
        };
        let Some(kind) = self.catalog.kinds.get(&id).filter(|_| category == Category::Thing) else {
            return declared(category, &id).map(|param| prop(self, param, None)).collect();
        };
        let mut props: Vec<Prop> = Vec::new();
        for (key, category, own) in [
            ("behaviours", kind.behaviour_category(), &kind.behaviours[..]),
            ("strategy", Category::Strategy, kind.strategy.as_slice()),
        ] {
            match reference.get("with").get(key) {
                Yaml::Null => props.extend(own.iter().flat_map(|used| {
                    declared(category, &used.id)
                        .map(|param| prop(self, param, used.params.get(&param.name)))
                })),
                // These have their own form under the override, so here they show only if they are set here.
                instead => props.extend(
                    instead
                        .items()
                        .iter()
                        .flat_map(|used| self.params(category, used))
                        .filter(|it| !reference.get(&it.key).is_null()),
                ),
            }
        }
        let mut keys = std::collections::BTreeSet::new();
        props.retain(|it| keys.insert(it.key.clone()));
        props.push(Prop::new(
            "with",
            Shape::Overrides(id),
            Yaml::Null,
            "Changes its own fields, for this one only.",
        ));
        props
    }

    /// Calls `visit` on each id, position and direction in a file.
    pub fn visit_file(self, sort: Sort, file: &mut Yaml, visit: &mut dyn FnMut(&Shape, &mut Yaml)) {
        self.visit_props(Self::props(sort), file, visit);
        let things = Shape::List(Box::new(Shape::Reference(Category::Thing)));
        for (key, shape) in [("things", things.clone()), ("legend", Shape::Table(Box::new(things)))]
        {
            file.get_mut(key).into_iter().for_each(|value| self.visit(&shape, value, visit));
        }
    }

    pub fn visit(self, shape: &Shape, value: &mut Yaml, visit: &mut dyn FnMut(&Shape, &mut Yaml)) {
        match (shape, value) {
            (Shape::Reference(category), value @ Yaml::Scalar(_)) => {
                visit(&Shape::Id(*category), value)
            }
            (Shape::Reference(Category::Thing), value) if choice::is_choice(value) => {
                choice::possible_mut(value).for_each(|it| self.visit(shape, it, visit))
            }
            (Shape::Reference(category), value) => {
                self.visit_props(&self.params(*category, value), value, visit);
                value.get_mut("id").into_iter().for_each(|id| visit(&Shape::Id(*category), id));
            }
            (Shape::List(item), value) => {
                value.items_mut().iter_mut().for_each(|it| self.visit(item, it, visit))
            }
            (Shape::Route | Shape::Area, value) => {
                value.items_mut().iter_mut().for_each(|it| visit(&Shape::Position, it))
            }
            (Shape::Table(item), Yaml::Map(entries)) => {
                entries.iter_mut().for_each(|(_, it)| self.visit(item, it, visit))
            }
            (Shape::Record(props), value) => self.visit_props(props, value, visit),
            (Shape::Overrides(id), value) => self.visit_props(&self.overrides(id), value, visit),
            (shape, value) => visit(shape, value),
        }
    }

    fn visit_props<'p>(
        self,
        props: impl IntoIterator<Item = &'p Prop>,
        map: &mut Yaml,
        visit: &mut dyn FnMut(&Shape, &mut Yaml),
    ) {
        for prop in props {
            map.get_mut(&prop.key)
                .into_iter()
                .for_each(|value| self.visit(&prop.shape, value, visit));
        }
    }
}

/// `preset` is what the thing's own file gives the parameter.
fn prop(schema: Schema, param: &ParamSpec, preset: Option<&Value>) -> Prop {
    let shape = match param.kind {
        ParamKind::Number => Shape::Number(param.min, param.max),
        ParamKind::Roll => Shape::Roll(param.min, param.max),
        ParamKind::Flag => Shape::Flag,
        ParamKind::Thing => Shape::Reference(Category::Thing),
        ParamKind::Things => Shape::List(Box::new(Shape::Reference(Category::Thing))),
        ParamKind::Status => Shape::Id(Category::Status),
        ParamKind::Sprite => Shape::Id(Category::Sprite),
        ParamKind::Strategy => Shape::Reference(Category::Strategy),
        ParamKind::Position => Shape::Position,
        ParamKind::Route => Shape::Route,
        ParamKind::Area => Shape::Area,
        ParamKind::Direction => Shape::Direction,
        ParamKind::Signal => Shape::Signal,
        _ if param.choices.is_empty() => Shape::Text,
        _ => Shape::Choice(param.choices.clone()),
    };
    let writer = Writer { schema, frame: None };
    let default = preset.or(param.default.as_ref()).map(|it| writer.value(param, it));
    Prop::new(&param.name, shape, default.unwrap_or_default(), &param.help)
}
