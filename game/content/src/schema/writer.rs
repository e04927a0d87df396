//! What the game has read, as a file would say it.

use std::sync::Arc;

use waydown_plugin::Direction;

use super::Schema;
use crate::codec::Corners;
use crate::keys::{Codec, Entries, Record};
use crate::yaml::Yaml;
use crate::{
    Category, FileType, Id, Kind, Override, Reference, RoomFrame, Terrain, Trigger, Value,
};

/// Writes ids as one pack would.
#[derive(Clone, Copy)]
pub struct Writer<'a> {
    pub(crate) schema: Schema<'a>,
    /// With one, places, directions and signals are written as they are in the level that their
    /// room was stamped into.
    pub(crate) frame: Option<RoomFrame>,
    /// Decides between keys that only one type of file has.
    pub(crate) file_type: FileType,
}

impl<'a> Writer<'a> {
    pub fn new(schema: Schema<'a>) -> Self {
        Self { schema, frame: None, file_type: FileType::Manifest }
    }

    /// Every key of something that is loaded, but for the path of an image.
    pub fn file(self, file_type: FileType, id: &Id) -> Option<Yaml> {
        file_type.write(self, id)
    }

    /// A thing that stands in a level, turned and moved as the room that it came from was.
    pub fn placed(self, reference: &Reference) -> Yaml {
        let (writer, mut reference) = (Self { frame: reference.frame, ..self }, reference.clone());
        // Otherwise every barrel in a turned room would get an override.
        let has_a_front = |kind: &Kind| kind.is_monster || kind.facing != Direction::East;
        if let Some(kind) = self.schema.catalog.kind(&reference).filter(|it| has_a_front(it))
            && writer.turned(kind.facing) != kind.facing
        {
            reference.with.push(Override::Facing(kind.facing));
        }
        writer.thing(&reference)
    }

    /// The triggers of a room's overseer, as its level would have to write them.
    pub fn overseen(self, overseer: &Reference) -> Vec<Yaml> {
        let (frame, kind) = (overseer.frame, self.schema.catalog.kind(overseer));
        let write = |trigger: &Arc<Trigger>| {
            let is_of_room = trigger.when.takes(Trigger::AREA) && trigger.area.is_none();
            let inside = frame.filter(|_| is_of_room).map(|it| Corners.write(self, &it.inside()));
            let written = trigger.write(Self { frame, ..self });
            inside.into_iter().fold(written, |all, area| all.with(Trigger::AREA, area))
        };
        kind.iter().flat_map(|it| &it.triggers).map(write).collect()
    }

    pub(crate) fn turned(self, direction: Direction) -> Direction {
        self.frame.map_or(direction, |frame| frame.direction(direction))
    }

    fn terrain(self, reference: &Reference) -> Yaml {
        let id = Yaml::Scalar(self.schema.spell(Category::Terrain, &reference.id));
        let (mut written, mut overrides) = (Yaml::Map(Vec::new()), Yaml::Null);
        written.insert(Reference::TERRAIN, id);
        for param in Terrain::params() {
            if let Some(value) = param.value_in(reference) {
                written.insert(&param.name, param.write(self, value));
            }
        }
        for field in &reference.with {
            field.write_into(Self { file_type: FileType::Object, ..self }, &mut overrides);
        }
        written.with(Reference::WITH, overrides)
    }

    pub(crate) fn thing(self, reference: &Reference) -> Yaml {
        if reference.is_terrain {
            return self.terrain(reference);
        }
        let mut written = Yaml::Scalar(self.schema.spell(Category::Thing, &reference.id));
        let Some(kind) = self.schema.catalog.kind(reference) else { return written };
        let mut overrides = Yaml::Null;
        for field in &reference.with {
            field.write_into(Self { file_type: kind.file_type(), ..self }, &mut overrides);
        }
        for (category, used) in kind.conduct() {
            let key =
                if category == Category::Strategy { Kind::STRATEGY } else { Kind::BEHAVIOURS };
            // An override has its parameters with it.
            let is_overridden = !overrides.get(key).is_null();
            self.add_params(&mut written, category, used, |name, value| {
                reference.params.contains_key(name) || (!is_overridden && self.moves(value))
            });
        }
        written.with(Reference::WITH, overrides)
    }

    pub(crate) fn behaviour(self, category: Category, used: &Reference) -> Yaml {
        let mut written = Yaml::Scalar(self.schema.spell(category, &used.id));
        self.add_params(&mut written, category, used, |name, value| {
            used.params.contains_key(name) || self.moves(value)
        });
        written
    }

    fn add_params(
        self,
        written: &mut Yaml,
        category: Category,
        used: &Reference,
        is_wanted: impl Fn(&str, &Value) -> bool,
    ) {
        let spec = self.schema.catalog.behaviour(category, &used.id);
        for param in spec.into_iter().flat_map(|it| &it.params) {
            if let Some(value) = param.value_in(used).filter(|it| is_wanted(&param.name, it)) {
                written.insert(&param.name, param.write(self, value));
            }
        }
    }

    /// Whether the frame changes a value, so that it must be written even if it is a default.
    fn moves(self, value: &Value) -> bool {
        match value {
            Value::Places(places) => self.frame.is_some() && !places.is_empty(),
            Value::Signal { level_wide, .. } => self.frame.is_some() && !level_wide,
            Value::Signals(all) => self.frame.is_some() && all.iter().any(|it| !it.level_wide),
            Value::Direction(direction) => self.turned(*direction) != *direction,
            _ => false,
        }
    }
}
