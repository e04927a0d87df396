//! A trigger's conditions and instructions, in words.

use waydown_content::{Condition, Details, Instruction, Key, Keyed, Question, Shape};

use super::shown;
use super::wiring::signal_name;
use crate::document::Yaml;

/// A key as a sentence has it.
pub fn words(key: &str) -> String {
    key.replace('_', " ")
}

pub fn is_detail(key: &str) -> bool {
    Details::keys().iter().any(|it| it.name == key)
}

pub fn conditions(all: &Yaml) -> String {
    joined(Condition::keys(), all, " and ")
}

pub fn instructions(all: &Yaml) -> String {
    joined(Instruction::keys(), all, ", then ")
}

fn joined(keys: &[Key], clauses: &Yaml, joint: &str) -> String {
    let clause = |map: &Yaml| {
        let known = map
            .entries()
            .iter()
            .filter_map(|(name, value)| Some((keys.iter().find(|it| it.name == *name)?, value)));
        let parts = known
            .map(|(key, value)| format!("{} {}", words(&key.name), of_value(&key.shape, value)));
        parts.map(|it| it.trim().to_owned()).collect::<Vec<_>>().join(", ")
    };
    clauses.items().iter().map(clause).collect::<Vec<_>>().join(joint)
}

pub fn of_value(shape: &Shape, value: &Yaml) -> String {
    match (shape, value) {
        (Shape::Flag, _) if value.flag() => String::new(),
        (Shape::Text, Yaml::Scalar(text)) => format!("“{text}”"),
        (Shape::Id(_) | Shape::Reference(_), _) => shown(value.placed_id()).to_owned(),
        (Shape::Signal, _) => signal_name(value).to_owned(),
        (Shape::List(item), _) if **item == Shape::map_of::<Instruction>() => {
            format!("({})", instructions(value))
        }
        (Shape::List(_), _) => format!("({})", joined(Condition::keys(), value, "; ")),
        _ if *shape == Shape::map_of::<Question>() => {
            of_value(&Shape::Text, value.get(Question::TEXT))
        }
        (_, Yaml::Map(entries)) => {
            let entry = |(name, value): &(String, Yaml)| {
                format!("{name} {}", of_value(&Shape::Flag, value))
            };
            entries.iter().map(entry).collect::<Vec<_>>().join(", ")
        }
        (Shape::Position, _) => value.pos().map(|it| it.to_string()).unwrap_or_default(),
        (_, Yaml::List(ends)) => {
            let shape = if *shape == Shape::Area { &Shape::Position } else { shape };
            ends.iter().map(|it| of_value(shape, it)).collect::<Vec<_>>().join(" to ")
        }
        _ => value.text().unwrap_or_default().to_owned(),
    }
}
