//! Reading statuses.

use waydown_plugin::Roll;

use super::reference::missing_params;
use super::{Fields, Reader};
use crate::limits::NUMBER;
use crate::yaml::Node;
use crate::{Category, Colour, Id, Reference, Stacking, Status, Worded};

impl Reader<'_> {
    pub fn status(&mut self, id: Id, fields: &mut Fields) -> Status {
        let [strength, speed, pace] = ["strength", "speed", "pace"].map(|key| {
            fields.get(key).and_then(|node| self.number(node, -NUMBER..=NUMBER)).unwrap_or(0)
        });
        Status {
            name: self.text_or(fields, "name", id.name()),
            description: self.text_or(fields, "description", ""),
            sprite: fields.get("sprite").and_then(|node| self.id(node, Category::Sprite)),
            colour: self.colour_or(fields, "colour", Colour::WHITE),
            duration: self.roll_or(fields, "duration", 1..=NUMBER, Roll::new(5, 5)),
            stacking: fields
                .get("stacking")
                .and_then(|node| self.word(node, Stacking::WORDS))
                .unwrap_or(Stacking::Refresh),
            damage: self.roll_or(fields, "damage", 0..=NUMBER, Roll::default()),
            kind: self.text_or(fields, "kind", id.name()),
            pins: self.flag_or(fields, "pins", false),
            behaviours: fields
                .get("behaviours")
                .and_then(|node| self.list(node, Self::status_behaviour))
                .unwrap_or_default(),
            strength,
            speed,
            pace,
            id,
        }
    }

    fn status_behaviour(&mut self, node: &Node) -> Option<Reference> {
        let used = self.behaviour(node, Category::MonsterBehaviour)?;
        match missing_params(self.catalog, Category::MonsterBehaviour, &used).first() {
            Some(cause) => self.error(node.mark, cause),
            None => Some(used),
        }
    }
}
