//! What a thing's roles say of signals.

use waydown_plugin::{Class, Role};

use super::{Profile, Thing};

impl Profile {
    /// Whether signals open it, and so can shut it again.
    pub fn is_gate(&self) -> bool {
        let opens = |role: &Role| matches!(role, Role::OpenedBySignal(_));
        let has_logic =
            |role: &Role| matches!(role, Role::NeedsSignal(_) | Role::BarredBySignal(_));
        // Spikes have the same logic, and block nobody.
        self.roles.iter().any(|it| opens(it) || (has_logic(it) && !self.has(&Role::Underfoot)))
    }

    /// Those that it sends, or may.
    pub fn sent_signals(&self) -> impl Iterator<Item = &str> {
        let sent = self.roles.iter().filter(|it| matches!(it, Role::Sends(_) | Role::MaySend(_)));
        sent.filter_map(Role::signal)
    }

    /// Those that it is told of.
    pub fn heard_signals(&self) -> impl Iterator<Item = &str> {
        let heard = self.roles.iter().filter(|it| !matches!(it, Role::Sends(_) | Role::MaySend(_)));
        heard.filter_map(Role::signal)
    }

    /// Whether it would open for someone who can turn these signals on and off.
    pub(crate) fn opens_with(&self, can_send: impl Fn(&str) -> bool) -> bool {
        let of = |is_meant: fn(&Role) -> bool| {
            self.roles.iter().filter(move |it| is_meant(it)).filter_map(Role::signal).peekable()
        };
        let mut any = of(|it| matches!(it, Role::OpenedBySignal(_)));
        let mut all = of(|it| matches!(it, Role::NeedsSignal(_)));
        let mut none = of(|it| matches!(it, Role::BarredBySignal(_)));
        match (any.peek(), all.peek()) {
            (None, None) => none.peek().is_some() && none.all(can_send),
            _ => all.all(&can_send) && (any.peek().is_none() || any.any(can_send)),
        }
    }
}

impl Thing {
    /// Whether its behaviours are still told of anything.
    pub(crate) fn is_working(&self) -> bool {
        self.class != Class::Corpse
    }
}
