//! What an instance keeps current about itself.

use waydown_plugin::Presence;
use waydown_plugin::interface::HookCode;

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
