//! The plugin instances behind each thing.

mod call;
mod profiles;

use std::sync::Arc;

pub(crate) use call::{Batch, Call, Chance, Queue};
pub use profiles::Profiles;
use serde::{Deserialize, Serialize};
use waydown_content::{Category, Frame, Id, Kind, Reference, Value};
use waydown_host::{Code, Instance, Registry};
use waydown_plugin::Presence;

/// Strategies inside strategies. A default that names its own strategy would never end.
const DEEPEST_STRATEGY: usize = 8;
const MOST_PARTS: usize = 256;

/// What a part does for its thing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Seat {
    Behaviour,
    /// The indices of the parameters that lead to it from the monster's own strategy.
    Strategy(Vec<usize>),
    Status(Id),
}

pub(crate) struct Part {
    /// The behaviour's id, which a call can borrow while the instance is in use.
    pub id: Id,
    pub seat: Seat,
    pub instance: Instance,
}

/// All the instances of one thing.
#[derive(Default)]
pub(crate) struct Mind {
    pub parts: Vec<Part>,
}

/// A behaviour that failed, and why.
pub(crate) type Failure = (Arc<Code>, String);

impl Mind {
    /// A part that cannot be made is left out, and added to `failures`.
    pub fn new(
        registry: &Registry,
        kind: &Kind,
        frame: Option<Frame>,
        failures: &mut Vec<Failure>,
    ) -> Self {
        let mut mind = Self::default();
        for (category, used) in kind.conduct() {
            let seat = if category == Category::Strategy {
                Seat::Strategy(Vec::new())
            } else {
                Seat::Behaviour
            };
            mind.add(registry, (category, used), seat, frame, failures);
        }
        mind
    }

    pub fn add(
        &mut self,
        registry: &Registry,
        (category, used): (Category, &Reference),
        seat: Seat,
        frame: Option<Frame>,
        failures: &mut Vec<Failure>,
    ) {
        let Some(code) = registry.code(category, &used.id) else { return };
        let too_deep = matches!(&seat, Seat::Strategy(path) if path.len() > DEEPEST_STRATEGY);
        let instance = if too_deep || self.parts.len() >= MOST_PARTS {
            Err("strategies are nested too deeply".to_owned())
        } else {
            Instance::new(code, used, frame)
        };
        match instance {
            Ok(instance) => {
                self.parts.push(Part { id: code.spec.id.clone(), seat: seat.clone(), instance })
            }
            Err(cause) => return failures.push((code.clone(), cause)),
        }
        let Seat::Strategy(path) = seat else { return };
        for (index, param) in code.spec.params.iter().enumerate() {
            if let Some(Value::Strategy(inner)) = param.value_in(used) {
                self.add(
                    registry,
                    (category, inner),
                    Seat::Strategy([&path[..], &[index]].concat()),
                    frame,
                    failures,
                );
            }
        }
    }

    pub fn presence(&self) -> Presence {
        self.parts.iter().fold(Presence::NONE, |sum, part| sum | part.instance.presence())
    }

    pub fn charges(&self) -> Option<i32> {
        self.parts.iter().find_map(|part| part.instance.charges())
    }
}
