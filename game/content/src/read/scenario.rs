//! Reading scenarios.

use waydown_plugin::Roll;

use super::reference::Wanted;
use super::{Fields, Reader};
use crate::yaml::Node;
use crate::{
    Category, EventExpectation, Expectation, Id, Moves, Outcome, Place, Scenario, ThingExpectation,
    Worded,
};

const AT_LEAST_ONE: Roll = Roll::new(1, i32::MAX);

impl Reader<'_> {
    pub fn scenario(&mut self, id: Id, fields: &mut Fields) -> Option<Scenario> {
        let description = self.text_or(fields, "description", "");
        let seed =
            fields.get("seed").and_then(|node| self.number(node, 0..=i32::MAX)).unwrap_or(1) as u64;
        let layout = self.layout_with_start(fields);
        let hero = fields.get("hero").and_then(|node| self.thing(node, Wanted::Monster));
        let inventory = fields
            .get("inventory")
            .and_then(|node| self.things(node, Wanted::Item))
            .unwrap_or_default();
        let moves = fields.get("moves").and_then(|node| self.moves(node)).unwrap_or_default();
        let node = fields.need("expect")?;
        let problems_before = self.report.problems.len();
        let expect = self.map(node, |reader, fields| Some(reader.expectations(fields)))?;
        if expect.is_empty() && self.report.problems.len() == problems_before {
            return self.error(node.mark, "this scenario expects nothing, so it could never fail");
        }
        Some(Scenario { id, description, seed, hero, inventory, layout: layout?, moves, expect })
    }

    fn moves(&mut self, node: &Node) -> Option<Moves> {
        let words = self.list(node, Self::text)?.join(" ");
        words.parse().map_or_else(|cause| self.error(node.mark, cause), Some)
    }

    fn expectations(&mut self, fields: &mut Fields) -> Vec<(Place, Expectation)> {
        let mut found = Vec::new();
        let mut read = |nodes: &[Node], read: fn(&mut Self, &Node) -> Option<Expectation>| {
            found.extend(
                nodes.iter().filter_map(|node| Some((self.place(node.mark), read(self, node)?))),
            );
        };
        let one = |node: Option<_>| node.map_or(&[][..], std::slice::from_ref);
        read(one(fields.get("outcome")), |reader, node| {
            reader.word(node, Outcome::WORDS).map(Expectation::Outcome)
        });
        read(one(fields.get("turn")), |reader, node| {
            reader.roll(node, 0..=i32::MAX).map(Expectation::Turn)
        });
        read(one(fields.get("hero")), |reader, node| {
            reader.map(node, |reader, fields| {
                Some(Expectation::Hero(reader.thing_expectation(fields)))
            })
        });
        read(fields.get("things").map_or(&[], Node::items), |reader, node| {
            reader.map(node, |reader, fields| {
                Some(Expectation::Things(reader.thing_expectation(fields), reader.count(fields)))
            })
        });
        read(fields.get("events").map_or(&[], Node::items), |reader, node| {
            reader.map(node, |reader, fields| {
                Some(Expectation::Events(reader.event_expectation(fields), reader.count(fields)))
            })
        });
        found
    }

    fn count(&mut self, fields: &mut Fields) -> Roll {
        self.roll_or(fields, "count", 0..=i32::MAX, AT_LEAST_ONE)
    }

    fn thing_expectation(&mut self, fields: &mut Fields) -> ThingExpectation {
        let [health, strength, speed] =
            ["health", "strength", "speed"].map(|key| self.roll(fields.get(key)?, 0..=i32::MAX));
        let [dead, disguised] = ["dead", "disguised"].map(|key| self.flag(fields.get(key)?));
        let [inventory, statuses] =
            [("inventory", Category::Thing), ("statuses", Category::Status)].map(
                |(key, category)| {
                    self.list(fields.get(key)?, |reader, item| reader.id(item, category))
                },
            );
        let kind = fields.get("kind").and_then(|node| self.id(node, Category::Thing));
        ThingExpectation {
            kind,
            at: fields.get("at").and_then(|node| self.position(node)),
            health,
            strength,
            speed,
            dead,
            disguised,
            inventory,
            statuses,
        }
    }

    fn event_expectation(&mut self, fields: &mut Fields) -> EventExpectation {
        EventExpectation {
            event_type: fields.get("type").and_then(|node| {
                self.word(node, &EventExpectation::TYPES.map(|it| (it, it.to_owned())))
            }),
            actor: fields.get("actor").and_then(|node| self.id(node, Category::Thing)),
            text: fields.get("text").and_then(|node| self.text(node)),
            turn: fields.get("turn").and_then(|node| self.roll(node, 0..=i32::MAX)),
        }
    }
}
