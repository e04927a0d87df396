//! Finding the ids, positions and directions in some YAML, so that they can be renamed or moved.

use super::Schema;
use crate::keys::Keyed;
use crate::yaml::Yaml;
use crate::{Category, FileType, Key, Leg, OneOf, OptionKeys, PlacementKeys, Reference, Shape};

type Visitor<'a> = &'a mut dyn FnMut(&Shape, &mut Yaml);

const TERRAIN: Shape = Shape::Id(Category::Terrain);
const THING: Shape = Shape::Reference(Category::Thing);

impl Schema<'_> {
    /// Calls `visit` on each plain value in a file, with its shape, and on each reference after
    /// the values inside it.
    pub fn visit_file(self, file_type: FileType, file: &mut Yaml, visit: Visitor) {
        self.visit_keys(file_type.keys(), file, visit);
    }

    pub fn visit(self, shape: &Shape, value: &mut Yaml, visit: Visitor) {
        let is_reference = value.text().is_some()
            || [Reference::ID, Reference::TERRAIN].iter().any(|key| !value.get(key).is_null());
        let is_terrain =
            |value: &Yaml| self.terrain(value).is_some() || (is_reference && value.id().is_empty());
        match (shape, value) {
            (Shape::Reference(Category::Thing), value) if is_terrain(value) => {
                self.visit_keys(&self.params(Category::Thing, value), value, visit);
                let key = if value.id().is_empty() { Reference::TERRAIN } else { Reference::ID };
                if value.text().is_some() {
                    visit(&TERRAIN, value);
                } else if let Some(id) = value.get_mut(key) {
                    visit(&TERRAIN, id);
                }
                visit(shape, value);
            }
            (Shape::Reference(category), value @ Yaml::Scalar(_)) => {
                visit(&Shape::Id(*category), value);
                visit(shape, value);
            }
            (Shape::Reference(category), value) => {
                self.visit_keys(&self.params(*category, value), value, visit);
                if let Some(id) = value.get_mut(Reference::ID) {
                    visit(&Shape::Id(*category), id);
                }
                visit(shape, value);
            }
            (Shape::Choice | Shape::Option, value) if is_reference => {
                self.visit(&THING, value, visit)
            }
            (Shape::Choice, value) => self.visit_keys(OneOf::keys(), value, visit),
            (Shape::Option, value) => self.visit_keys(OptionKeys::keys(), value, visit),
            (Shape::Placement, value) => {
                self.visit(&Shape::Choice, value, visit);
                self.visit_keys(PlacementKeys::keys(), value, visit);
            }
            (Shape::Leg, value @ Yaml::Map(_)) => self.visit_keys(Leg::keys(), value, visit),
            (Shape::Leg, value) => visit(&Shape::Id(Category::Level), value),
            (Shape::Additions(file_type), value) => self.visit_file(*file_type, value, visit),
            (Shape::List(item), value) => self.visit_each(item, value.items_mut(), visit),
            (Shape::Route | Shape::Area, value) => {
                self.visit_each(&Shape::Position, value.items_mut(), visit)
            }
            (Shape::Table(item), Yaml::Map(entries)) => {
                self.visit_each(item, entries.iter_mut().map(|(_, value)| value), visit)
            }
            (Shape::Map(map), value) => self.visit_keys(map.keys(), value, visit),
            (Shape::Overrides(id), value) => self.visit_keys(&self.overrides(id), value, visit),
            (shape, value) => visit(shape, value),
        }
    }

    fn visit_each<'v>(
        self,
        shape: &Shape,
        values: impl IntoIterator<Item = &'v mut Yaml>,
        visit: Visitor,
    ) {
        for value in values {
            self.visit(shape, value, visit);
        }
    }

    fn visit_keys(self, keys: &[Key], map: &mut Yaml, visit: Visitor) {
        for key in keys {
            if let Some(value) = map.get_mut(&key.name) {
                self.visit(&key.shape, value, visit);
            }
        }
    }
}
