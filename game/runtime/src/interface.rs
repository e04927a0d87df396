//! What a way to run behaviours must implement.

use waydown_content::BehaviourSpec;
use waydown_plugin::interface::{Answer, Dungeon, Hook};
use waydown_plugin::{Arguments, ThingId};

use crate::{Declared, SavedState};

/// The code of one pack. It never changes, and games on many threads share it.
pub trait Program: Send + Sync {
    /// Their ids lack a pack, which the registry adds.
    fn behaviours(&self) -> &[BehaviourSpec];

    /// A runtime that shares no state with any other.
    fn start(&self) -> Box<dyn Runtime>;
}

/// Names an instance within the runtime that made it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handle(pub usize);

/// One hook, and what the instance may look at and ask for while it answers.
pub struct Call<'call, 'world> {
    pub hook: &'call Hook<'call>,
    /// `None` if the instance belongs to no thing, as when a kind is described.
    pub me: Option<ThingId>,
    /// `None` outside a game.
    pub dungeon: Option<&'call mut dyn Dungeon<'world>>,
}

/// The instances of one program in one game. Dropping it frees them all.
///
/// It need check no limit: the rules check every effect and answer. Each error is the cause that
/// the behaviour gave.
pub trait Runtime: Send {
    /// `behaviour` is an index into [`Program::behaviours`].
    fn create(&mut self, behaviour: usize, arguments: Arguments) -> Result<Handle, String>;

    fn destroy(&mut self, instance: Handle);

    /// Brings `declared` up to date, and gives the answer if the hook has one.
    fn call(
        &mut self,
        instance: Handle,
        call: Call,
        declared: &mut Declared,
    ) -> Result<Option<Answer>, String>;

    /// What [`call`](Self::call) would answer. The instance is left as it was, whatever it does.
    fn forecast(&self, instance: Handle, call: Call) -> Result<Option<Answer>, String>;

    fn save(&self, instance: Handle) -> Result<SavedState, String>;

    /// For an instance that has just been made.
    fn restore(&mut self, instance: Handle, state: &SavedState) -> Result<(), String>;
}
