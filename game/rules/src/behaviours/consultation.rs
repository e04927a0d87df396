//! A hook that is put to several instances in turn, and what becomes of their answers.

use std::borrow::Cow;

use waydown_content::limits::NUMBER;
use waydown_plugin::{Blow, Decision};
use waydown_runtime::{Answer, Hook};

pub(crate) trait Consultation {
    /// For the next instance.
    fn hook(&self) -> Cow<'_, Hook<'_>>;

    fn take(&mut self, answer: Answer);

    /// Whether the answers so far leave nothing to ask the rest.
    #[inline]
    fn is_settled(&self) -> bool {
        false
    }
}

/// Everyone is asked the same, and the closure gets each answer.
impl<F: FnMut(Answer)> Consultation for (&Hook<'_>, F) {
    #[inline]
    fn hook(&self) -> Cow<'_, Hook<'_>> {
        Cow::Borrowed(self.0)
    }

    #[inline]
    fn take(&mut self, answer: Answer) {
        self.1(answer);
    }
}

/// Each instance sees the blow as the one before left it.
impl Consultation for Blow {
    fn hook(&self) -> Cow<'_, Hook<'_>> {
        Cow::Owned(Hook::BeforeBlow { blow: Cow::Borrowed(self) })
    }

    fn take(&mut self, answer: Answer) {
        if let Answer::BeforeBlow(altered) = answer {
            [self.advantage, self.strength, self.damage] =
                [altered.advantage, altered.strength, altered.damage]
                    .map(|it| it.clamp(-NUMBER, NUMBER));
            (self.cancelled, self.kind) = (altered.cancelled, altered.kind);
        }
    }
}

/// The first instance that decides in the strategy's place is the last to be asked.
pub(crate) struct FirstDecision(pub Option<Decision>);

impl Consultation for FirstDecision {
    fn hook(&self) -> Cow<'_, Hook<'_>> {
        Cow::Owned(Hook::BeforeDecision)
    }

    fn take(&mut self, answer: Answer) {
        if let Answer::BeforeDecision(decision) = answer {
            self.0 = decision;
        }
    }

    fn is_settled(&self) -> bool {
        self.0.is_some()
    }
}
