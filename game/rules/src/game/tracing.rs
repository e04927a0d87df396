//! What a plugin's author is shown of a game: each call, each effect, and each behaviour's state.

use waydown_content::Id;
use waydown_plugin::ThingId;

use super::Game;
use super::action::Refusal;
use crate::snapshot::InstanceState;

pub(super) fn outcome(result: &Result<(), Refusal>) -> String {
    match result {
        Ok(()) => String::new(),
        Err(Refusal::Lapsed(reason)) => format!(" -> lapsed: {reason}"),
        Err(Refusal::Explained(line)) => format!(" -> lapsed: {line}"),
        Err(Refusal::Forbidden { .. }) => " -> lapsed: an interception forbade it".into(),
        Err(Refusal::Illegal(cause)) => format!(" -> refused: {cause}"),
    }
}

impl Game {
    /// From now on, each hook and effect is kept for [`take_trace`](Self::take_trace).
    pub fn start_trace(&mut self) {
        self.behaviours.trace.switch_on();
    }

    /// The lines since this was last called.
    pub fn take_trace(&mut self) -> Vec<String> {
        self.behaviours.trace.take()
    }

    /// Each of a thing's behaviours, and the state that it would save.
    pub fn behaviour_states(&self, id: ThingId) -> Vec<(Id, String)> {
        let text = |state| match state {
            InstanceState::Saved(state) => String::from_utf8_lossy(&state.bytes).into_owned(),
            InstanceState::Lost(cause) => format!("cannot be saved: {cause}"),
        };
        let saved = self.behaviours.saved_instances(id);
        saved.into_iter().map(|it| (it.behaviour, text(it.state))).collect()
    }

    /// Notes an action that no effect stands for, if it came to nothing.
    #[inline]
    pub(super) fn trace_outcome(
        &mut self,
        what: impl FnOnce() -> String,
        result: &Result<(), Refusal>,
    ) {
        if result.is_err() {
            self.behaviours.trace.add(|| format!("  {}{}", what(), outcome(result)));
        }
    }
}
