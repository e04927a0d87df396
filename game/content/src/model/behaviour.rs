//! What plugins declare, and the arguments that their instances are made with.

use waydown_plugin::{Argument, Arguments, ParamKind};

use crate::{Category, Id, Reference, RoomFrame, Value};

/// A behaviour or a strategy, as its library declares it.
#[derive(Clone, Debug)]
pub struct BehaviourSpec {
    pub id: Id,
    pub category: Category,
    pub help: String,
    pub params: Vec<ParamSpec>,
}

#[derive(Clone, Debug)]
pub struct ParamSpec {
    pub name: String,
    pub help: String,
    pub kind: ParamKind,
    pub required: bool,
    pub min: i32,
    pub max: i32,
    pub choices: Vec<String>,
    pub default_yaml: String,
    /// `default_yaml`, once the catalog has read it.
    pub default: Option<Value>,
}

impl BehaviourSpec {
    pub fn param(&self, name: &str) -> Option<&ParamSpec> {
        self.params.iter().find(|param| param.name == name)
    }

    /// One argument for each parameter, with places and signals as they are in the level.
    pub fn arguments(&self, reference: &Reference, frame: Option<RoomFrame>) -> Arguments {
        let mut arguments = Arguments::default();
        for (index, param) in self.params.iter().enumerate() {
            let argument = param.value_in(reference).map(|value| match value {
                Value::Number(number) => Argument::numbers(*number, *number),
                Value::Flag(flag) => Argument::numbers((*flag).into(), 0),
                Value::Roll(roll) => Argument::numbers(roll.low, roll.high),
                Value::Text(text) => Argument::texts([text]),
                Value::Id(id) => Argument::texts([id.as_str()]),
                Value::Things(things) => {
                    Argument::texts(things.iter().map(|thing| thing.framed(frame).to_text()))
                }
                Value::Strategy(_) => Argument::numbers(index as i32, 0),
                Value::Places(places) => Argument::places(
                    places
                        .iter()
                        .map(|&at| frame.map_or(at, |it| it.place(at)))
                        .collect::<Vec<_>>(),
                ),
                Value::Direction(way) => {
                    Argument::numbers(frame.map_or(*way, |it| it.direction(*way)) as i32, 0)
                }
                Value::Signal { name, level_wide } => Argument::texts([frame
                    .filter(|_| !level_wide)
                    .map_or(name.clone(), |it| it.signal(name))]),
                Value::Signals(all) => Argument::texts(all.iter().map(|it| it.in_level(frame))),
            });
            arguments.push(&param.name, argument);
        }
        arguments
    }
}

impl ParamSpec {
    /// The value that `reference` gives, or else the default.
    ///
    /// A value that does not fit is passed over: the kind may have been replaced since it was checked.
    pub fn value_in<'a>(&'a self, reference: &'a Reference) -> Option<&'a Value> {
        reference
            .params
            .get(&self.name)
            .filter(|value| self.admits(value))
            .or(self.default.as_ref())
    }

    /// Whether `value` has this parameter's type and is within its range.
    pub fn admits(&self, value: &Value) -> bool {
        match (self.kind, value) {
            (ParamKind::Number, Value::Number(number)) => (self.min..=self.max).contains(number),
            (ParamKind::Roll, Value::Roll(roll)) => {
                self.min <= roll.low && roll.low <= roll.high && roll.high <= self.max
            }
            (ParamKind::Text, Value::Text(text)) => {
                self.choices.is_empty() || self.choices.contains(text)
            }
            (ParamKind::Thing, Value::Things(things)) => things.len() == 1,
            (ParamKind::Position, Value::Places(places)) => places.len() == 1,
            (ParamKind::Area, Value::Places(places)) => places.len() == 2,
            (ParamKind::Flag, Value::Flag(_))
            | (ParamKind::Things, Value::Things(_))
            | (ParamKind::Status | ParamKind::Sprite, Value::Id(_))
            | (ParamKind::Strategy, Value::Strategy(_))
            | (ParamKind::Route, Value::Places(_))
            | (ParamKind::Direction, Value::Direction(_))
            | (ParamKind::Signal, Value::Signal { .. })
            | (ParamKind::Signals, Value::Signals(_)) => true,
            _ => false,
        }
    }
}
