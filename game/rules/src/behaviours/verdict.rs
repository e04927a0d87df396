//! What is intercepted, as each behaviour leaves it for the next.

use std::borrow::Cow;

use waydown_content::limits::NUMBER;
use waydown_plugin::{Attempt, Death, Dose, Harm, Healing, ThingId};
use waydown_runtime::{Answer, Hook, HookCode};

use super::Consultation;

pub(crate) trait Intercepted {
    const HOOK: HookCode;

    fn hook(&self) -> Hook<'_>;

    /// Takes over what may be altered. Returns whether that settles it, so that nobody else is asked.
    fn take(&mut self, answer: Answer) -> bool;
}

/// What can be sent to another target.
pub(crate) trait Redirectable: Intercepted {
    fn source(&self) -> Option<ThingId>;
    fn target(&self) -> ThingId;
    fn is_cancelled(&self) -> bool;
}

pub(crate) struct Verdict<'a, T> {
    pub value: &'a mut T,
    pub is_settled: bool,
}

impl<T: Intercepted> Consultation for Verdict<'_, T> {
    fn hook(&self) -> Cow<'_, Hook<'_>> {
        Cow::Owned(self.value.hook())
    }

    fn take(&mut self, answer: Answer) {
        self.is_settled = self.value.take(answer);
    }

    fn is_settled(&self) -> bool {
        self.is_settled
    }
}

/// A row is the type, its hook and that hook's field, its number, and any text that may be altered.
macro_rules! redirectable {
    ($($name:ident: $hook:ident { $field:ident }, $number:ident $(, $text:ident)?;)+) => {$(
        impl Intercepted for $name {
            const HOOK: HookCode = HookCode::$hook;

            fn hook(&self) -> Hook<'_> {
                Hook::$hook { $field: Cow::Borrowed(self) }
            }

            fn take(&mut self, answer: Answer) -> bool {
                let Answer::$hook(altered) = answer else { return false };
                let is_redirected = altered.target != self.target;
                let is_spent = altered.$number <= 0 && self.$number > 0;
                (self.source, self.target) = (altered.source, altered.target);
                (self.$number, self.cancelled) = (altered.$number.clamp(0, NUMBER), altered.cancelled);
                $(self.$text = altered.$text;)?
                is_redirected || self.cancelled || is_spent
            }
        }

        impl Redirectable for $name {
            fn source(&self) -> Option<ThingId> {
                self.source
            }

            fn target(&self) -> ThingId {
                self.target
            }

            fn is_cancelled(&self) -> bool {
                self.cancelled
            }
        }
    )+};
}

redirectable! {
    Harm: BeforeDamage { harm }, amount, kind;
    Healing: BeforeHealing { healing }, amount;
    Dose: BeforeStatus { dose }, turns, status;
}

impl Intercepted for Death {
    const HOOK: HookCode = HookCode::BeforeDeath;

    fn hook(&self) -> Hook<'_> {
        Hook::BeforeDeath { death: Cow::Borrowed(self) }
    }

    fn take(&mut self, answer: Answer) -> bool {
        if let Answer::BeforeDeath(altered) = answer {
            self.health = altered.health.max(0);
        }
        self.health > 0
    }
}

impl Intercepted for Attempt {
    const HOOK: HookCode = HookCode::BeforeAction;

    fn hook(&self) -> Hook<'_> {
        Hook::BeforeAction { attempt: Cow::Borrowed(self) }
    }

    fn take(&mut self, answer: Answer) -> bool {
        let Answer::BeforeAction(altered) = answer else { return false };
        self.cancelled = altered.cancelled;
        std::mem::replace(&mut self.action, altered.action) != self.action || self.cancelled
    }
}
