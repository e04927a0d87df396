//! What an instance keeps current about itself.

use waydown_plugin::abi::WdAnswer;
use waydown_plugin::interface::HookCode;
use waydown_plugin::{Presence, Whom};

/// As of an instance's last answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Declared {
    pub presence: Presence,
    /// The uses left in an item that counts them.
    pub charges: Option<i32>,
    /// The distance within which it hears of events.
    pub hearing: Option<u16>,
    /// The distance within which it intercepts what happens to others.
    pub aura: Option<u16>,
    /// The hooks on which it never does anything, and which it is no longer sent.
    pub unheard: HookSet,
}

impl Declared {
    /// Makes it the default of an answer.
    #[inline]
    pub(crate) fn offer(&self, answer: &mut WdAnswer) {
        answer.blocks = self.presence.blocks.code();
        answer.harms = self.presence.harms.code();
        answer.opaque = self.presence.opaque.into();
        answer.charges = self.charges.unwrap_or(-1);
        [answer.hearing, answer.aura] =
            [self.hearing, self.aura].map(|it| it.map_or(-1, i32::from));
    }

    /// Brings it up to date from the answer to a hook.
    #[inline]
    pub(crate) fn take(&mut self, answer: &WdAnswer, hook: HookCode) {
        self.presence = Presence::NONE
            .blocking(Whom::from_code(answer.blocks))
            .harming(Whom::from_code(answer.harms))
            .hiding(answer.opaque != 0);
        self.charges = (answer.charges >= 0).then_some(answer.charges);
        [self.hearing, self.aura] = [answer.hearing, answer.aura]
            .map(|it| (it >= 0).then(|| it.try_into().unwrap_or(u16::MAX)));
        if answer.unheard == 1 {
            self.unheard.insert(hook);
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HookSet(pub(crate) u64);

const _: () = assert!(HookCode::ALL.len() < u64::BITS as usize);

impl HookSet {
    #[inline]
    pub fn contains(self, hook: HookCode) -> bool {
        self.0 >> hook as u32 & 1 == 1
    }

    #[inline]
    pub fn insert(&mut self, hook: HookCode) {
        self.0 |= 1 << hook as u32;
    }
}

impl FromIterator<HookCode> for HookSet {
    fn from_iter<I: IntoIterator<Item = HookCode>>(hooks: I) -> Self {
        Self(hooks.into_iter().fold(0, |bits, hook| bits | 1 << hook as u32))
    }
}
