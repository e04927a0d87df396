//! A parameter that a plugin declares, as a key.

use waydown_plugin::ParamKind;

use super::{
    AnyWord, Behaviour, Compass, Corners, Flag, IdOf, List, Number, OneWordOf, Position, Rolled,
    SignalName, Thing,
};
use crate::keys::Codec;
use crate::read::{Reader, Wanted};
use crate::yaml::{Node, Yaml};
use crate::{Category, Key, ParamSpec, Shape, SignalKeys, Status, Value, Vocabulary, Writer};

const THING: Thing = Thing(Wanted::Anything);
const STRATEGY: Behaviour = Behaviour(Category::Strategy);

impl ParamSpec {
    /// `preset` is what the thing's own file gives the parameter, which hides its default.
    pub(crate) fn key(&self, writer: Writer, preset: Option<&Value>) -> Key {
        let default = preset.or(self.default.as_ref()).map(|it| self.write(writer, it));
        Key {
            default: default.unwrap_or_default(),
            may_be_blank: self.may_be_blank(),
            ..Key::new(&self.name, self.shape(), &self.help)
        }
    }

    pub(crate) fn may_be_blank(&self) -> bool {
        matches!(self.kind, ParamKind::Things | ParamKind::Route | ParamKind::Signals)
    }

    /// Of its text. A parameter with the name of a status's `kind` is taken to mean the same.
    pub fn vocabulary(&self) -> Vocabulary {
        if self.name == Status::KIND { Vocabulary::DamageKind } else { Vocabulary::Parameter }
    }

    fn id_codec(&self) -> IdOf {
        IdOf(if self.kind == ParamKind::Status { Category::Status } else { Category::Sprite })
    }
}

impl Codec<Value> for ParamSpec {
    fn shape(&self) -> Shape {
        match self.kind {
            ParamKind::Number => Shape::Number(self.min, self.max),
            ParamKind::Roll => Shape::Roll(self.min, self.max),
            ParamKind::Flag => Shape::Flag,
            ParamKind::Thing => THING.shape(),
            ParamKind::Things => Shape::list(THING.shape()),
            ParamKind::Status | ParamKind::Sprite => self.id_codec().shape(),
            ParamKind::Strategy => STRATEGY.shape(),
            ParamKind::Position => Shape::Position,
            ParamKind::Route => Shape::Route,
            ParamKind::Area => Shape::Area,
            ParamKind::Direction => Shape::Direction,
            ParamKind::Signal => Shape::Signal,
            ParamKind::Signals => Shape::list(Shape::Signal),
            _ if self.choices.is_empty() => Shape::Text,
            _ => Shape::Words(self.choices.clone()),
        }
    }

    fn read(&self, reader: &mut Reader, node: &Node) -> Option<Value> {
        Some(match self.kind {
            ParamKind::Number => Value::Number(Number(self.min, self.max).read(reader, node)?),
            ParamKind::Flag => Value::Flag(Flag.read(reader, node)?),
            ParamKind::Roll => Value::Roll(Rolled(self.min, self.max).read(reader, node)?),
            ParamKind::Text if self.choices.is_empty() => {
                Value::Text(AnyWord(self.vocabulary()).read(reader, node)?)
            }
            ParamKind::Text => Value::Text(OneWordOf(&self.choices).read(reader, node)?),
            ParamKind::Thing => Value::Things(vec![THING.read(reader, node)?]),
            ParamKind::Things => Value::Things(List(THING).read(reader, node)?),
            ParamKind::Status | ParamKind::Sprite => Value::Id(self.id_codec().read(reader, node)?),
            ParamKind::Strategy => Value::Strategy(Box::new(STRATEGY.read(reader, node)?)),
            ParamKind::Position => Value::Places(vec![Position.read(reader, node)?]),
            ParamKind::Area if node.items().len() != 2 => {
                return reader.expected(node, Corners::EXPECTED);
            }
            ParamKind::Route | ParamKind::Area => Value::Places(List(Position).read(reader, node)?),
            ParamKind::Direction => Value::Direction(Compass.read(reader, node)?),
            ParamKind::Signal => {
                let SignalKeys { name, level_wide } = SignalName.read(reader, node)?;
                Value::Signal { name, level_wide }
            }
            ParamKind::Signals => Value::Signals(List(SignalName).read(reader, node)?),
            _ => {
                let cause = "this game is too old for a parameter of this type";
                return reader.refuse(&node.place, cause);
            }
        })
    }

    fn write(&self, writer: Writer, value: &Value) -> Yaml {
        match value {
            Value::Number(number) => Yaml::scalar(number),
            Value::Flag(flag) => Yaml::scalar(flag),
            Value::Text(text) => Yaml::scalar(text),
            Value::Roll(roll) => (*roll).into(),
            Value::Id(id) => self.id_codec().write(writer, id),
            Value::Things(things) => match &things[..] {
                [only] if self.kind == ParamKind::Thing => THING.write(writer, only),
                _ => List(THING).write(writer, things),
            },
            Value::Strategy(strategy) => STRATEGY.write(writer, strategy),
            Value::Places(places) => match &places[..] {
                [only] if self.kind == ParamKind::Position => Position.write(writer, only),
                _ => List(Position).write(writer, places),
            },
            Value::Direction(direction) => Compass.write(writer, direction),
            Value::Signal { name, level_wide } => SignalName
                .write(writer, &SignalKeys { name: name.clone(), level_wide: *level_wide }),
            Value::Signals(all) => List(SignalName).write(writer, all),
        }
    }
}
