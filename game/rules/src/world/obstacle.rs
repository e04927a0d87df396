//! All that is on one tile, summed up.

use waydown_plugin::{Class, Presence, Whom};

use super::Thing;

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Obstacle {
    pub presence: Presence,
    pub occupied: bool,
    /// Whether anything is there besides a creature, which saves looking on most tiles.
    pub has_fixture: bool,
}

/// In two bytes, so that more of a huge level stays in the processor's cache. Bits are summed by `|`.
#[derive(Clone, Copy, Default)]
pub(super) struct PackedObstacle(pub u16);

impl PackedObstacle {
    #[inline]
    pub fn of(thing: &Thing) -> Self {
        let (Presence { blocks, harms, opaque, .. }, occupied) =
            (thing.presence, thing.class == Class::Creature);
        let has_fixture = !occupied || thing.disguise.is_some();
        let flags = u32::from(opaque) << 6 | u32::from(occupied) << 7 | u32::from(has_fixture) << 8;
        Self((blocks.code() | harms.code() << 3 | flags) as u16)
    }

    #[inline]
    pub fn unpacked(self) -> Obstacle {
        let (whom, flag) = (
            |shift: u32| Whom::from_code(u32::from(self.0) >> shift),
            |bit: u32| self.0 >> bit & 1 == 1,
        );
        let presence = Presence::NONE.blocking(whom(0)).harming(whom(3)).hiding(flag(6));
        Obstacle { presence, occupied: flag(7), has_fixture: flag(8) }
    }
}
