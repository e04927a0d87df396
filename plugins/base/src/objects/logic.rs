//! `all_of`, `any_of` and `none_of`, which doors and spikes take in place of one signal.

use waydown_plugin::{Role, Signal, View};

pub struct Logic<'a> {
    pub all_of: &'a [Signal],
    pub any_of: &'a [Signal],
    pub none_of: &'a [Signal],
}

impl Logic<'_> {
    pub fn is_empty(&self) -> bool {
        self.all_of.is_empty() && self.any_of.is_empty() && self.none_of.is_empty()
    }

    /// Whether it holds while every signal is off, as they are at first.
    pub fn holds_at_first(&self) -> bool {
        !self.none_of.is_empty() && self.all_of.is_empty() && self.any_of.is_empty()
    }

    pub fn holds(&self, view: &View) -> bool {
        let is_on = |signal| view.is_on(signal);
        self.all_of.iter().all(is_on)
            && (self.any_of.is_empty() || self.any_of.iter().any(is_on))
            && !self.none_of.iter().any(is_on)
    }

    /// `one_is_enough` makes the role of each of `any_of`.
    pub fn roles(&self, one_is_enough: fn(Signal) -> Role) -> Vec<Role> {
        let all = self.all_of.iter().cloned().map(Role::NeedsSignal);
        let none = self.none_of.iter().cloned().map(Role::BarredBySignal);
        all.chain(self.any_of.iter().cloned().map(one_is_enough)).chain(none).collect()
    }
}
