//! From the arguments that a plugin gives to a reference's parameters.

use waydown_plugin::{Argument, Direction, ParamKind, Roll};

use crate::{Catalog, Category, ParamSpec, Reference, SignalKeys, Terrain, Value};

impl Catalog {
    /// Sets a parameter that a behaviour of `pack` gave to a spawn.
    pub fn set_param(
        &self,
        reference: &mut Reference,
        name: &str,
        argument: &Argument,
        pack: &str,
    ) -> Result<(), String> {
        let param = if reference.is_terrain {
            Terrain::params().iter().find(|it| it.name == name)
        } else {
            let kind =
                self.kind(reference).ok_or_else(|| format!("there is no `{}`", reference.id))?;
            kind.conduct()
                .find_map(|(category, used)| self.behaviour(category, &used.id)?.param(name))
        };
        let param = param.ok_or_else(|| format!("`{}` has no parameter `{name}`", reference.id))?;
        let value =
            self.value_of_argument(param, argument, pack)?.filter(|value| param.admits(value));
        let value = value.ok_or_else(|| {
            format!("the value of `{name}` has the wrong type or is out of range")
        })?;
        // A plugin speaks of the level, but a reference from a room is read as that room is drawn.
        let value = match (value, reference.frame) {
            (Value::Places(places), Some(frame)) => {
                Value::Places(places.into_iter().map(|at| frame.place_in_room(at)).collect())
            }
            (Value::Direction(way), Some(frame)) => Value::Direction(frame.direction_in_room(way)),
            (value, _) => value,
        };
        reference.params.insert(name.to_owned(), value);
        Ok(())
    }

    fn value_of_argument(
        &self,
        param: &ParamSpec,
        argument: &Argument,
        pack: &str,
    ) -> Result<Option<Value>, String> {
        let text = argument.texts.first();
        let id = |category| text.map(|text| self.resolve(category, text, pack)).transpose();
        Ok(match param.kind {
            ParamKind::Number => Some(Value::Number(argument.number)),
            ParamKind::Flag => Some(Value::Flag(argument.number != 0)),
            ParamKind::Roll => Some(Value::Roll(Roll::new(argument.number, argument.high))),
            ParamKind::Text => text.cloned().map(Value::Text),
            ParamKind::Thing | ParamKind::Things => Some(Value::Things(
                argument
                    .texts
                    .iter()
                    .map(|text| self.reference(text, pack))
                    .collect::<Result<_, _>>()?,
            )),
            ParamKind::Status => id(Category::Status)?.map(Value::Id),
            ParamKind::Sprite => id(Category::Sprite)?.map(Value::Id),
            ParamKind::Strategy => {
                id(Category::Strategy)?.map(|id| Value::Strategy(Box::new(id.into())))
            }
            ParamKind::Position | ParamKind::Route | ParamKind::Area => {
                Some(Value::Places(argument.places.clone()))
            }
            ParamKind::Direction => {
                Direction::from_code(argument.number as u32).map(Value::Direction)
            }
            // The plugin's signal already names its room.
            ParamKind::Signal => {
                text.map(|name| Value::Signal { name: name.clone(), level_wide: true })
            }
            ParamKind::Signals => {
                let signal = |name: &String| SignalKeys { name: name.clone(), level_wide: true };
                Some(Value::Signals(argument.texts.iter().map(signal).collect()))
            }
            _ => None,
        })
    }
}
