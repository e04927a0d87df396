//! What every behaviour has: an id, parameters and saved state.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{Arguments, Param};

/// A behaviour's id, parameters and state. Derive it.
///
/// The id is the struct's name in kebab case, and doc comments become the help that designers
/// see. A field marked `#[param]` is set from YAML and may be any [`ParamType`](crate::ParamType).
/// Every other field is state: it starts at its `Default`, and is saved with serde.
///
/// ```
/// use waydown_plugin::*;
///
/// /// Explodes after a while.
/// #[derive(Behaviour)]
/// #[behaviour(id = "fuse", version = 2, migrate = rename_ticks)]
/// struct TimeBomb {
///     /// Turns until it goes off.
///     #[param(default = 3, min = 1, max = 20)]
///     delay: i32,
///     burnt: i32,
/// }
///
/// fn rename_ticks(_from: u32, state: &mut State) -> Result<(), String> {
///     let ticks: Option<i32> = state.get("ticks")?;
///     state.set("burnt", &ticks.unwrap_or(0))
/// }
///
/// assert_eq!((TimeBomb::ID, TimeBomb::HELP), ("fuse", "Explodes after a while."));
/// ```
pub trait Behaviour: Send + Sized + 'static {
    /// Its id within the pack.
    const ID: &'static str;
    /// What it does, for designers.
    const HELP: &'static str;
    /// What YAML may set.
    const PARAMS: &'static [Param];
    /// Raise this when old state needs [`migrate`](Self::migrate). Adding or removing a field does not.
    const STATE_VERSION: u32 = 1;
    /// Whether every field is a parameter, which spares the host saving and copying it.
    const IS_STATELESS: bool = false;

    /// Makes an instance from arguments that the host has checked against [`PARAMS`](Self::PARAMS).
    fn new(arguments: &Arguments) -> Result<Self, String>;

    /// Writes the state. The same state must give the same values, so avoid hash maps.
    fn save(&self, state: &mut State) -> Result<(), String>;

    /// Reads the state into a new instance.
    fn restore(&mut self, state: &State) -> Result<(), String>;

    /// Brings state that was saved by the older version `from` up to date.
    fn migrate(from: u32, _state: &mut State) -> Result<(), String> {
        Err(format!("it cannot read state from version {from}"))
    }
}

/// An instance's state as named values. It is stored as JSON.
#[derive(Debug, Default)]
pub struct State(pub(crate) serde_json::Map<String, serde_json::Value>);

impl State {
    /// The value called `name`, if there is one. Fails if it is of another type.
    pub fn get<T: DeserializeOwned>(&self, name: &str) -> Result<Option<T>, String> {
        self.0
            .get(name)
            .map(T::deserialize)
            .transpose()
            .map_err(|cause| format!("`{name}`: {cause}"))
    }

    /// Sets the value called `name`.
    pub fn set<T: Serialize>(&mut self, name: &str, value: &T) -> Result<(), String> {
        let value = serde_json::to_value(value).map_err(|cause| format!("`{name}`: {cause}"))?;
        self.0.insert(name.to_owned(), value);
        Ok(())
    }
}
