//! The size of each type and the offset of each field, on 64-bit machines. A number here never
//! changes, except for the size of a table that grows. `waydown.h` asserts the same numbers in C.
//! `WdHost` has its offsets in the table of queries.
//!
//! No type ends in padding. An old library leaves rubbish there, within the size that it states,
//! and a field that was later put there would read that and not zero.

use std::mem::offset_of;

use super::*;
use crate::Pos;

const fn size_of_field<T, F>(_: fn(&T) -> &F) -> usize {
    size_of::<F>()
}

macro_rules! layout {
    ($($name:ident = $size:literal { $($field:ident: $offset:literal),+ })+) => {$(
        const _: () = assert!(size_of::<$name>() == $size);
        $(const _: () = assert!(offset_of!($name, $field) == $offset);)+
        const _: () = {
            let ends = [$(offset_of!($name, $field) + size_of_field(|it: &$name| &it.$field)),+];
            assert!(ends[ends.len() - 1] == $size, "it ends in padding; add a reserved field");
        };
    )+};
}

layout! {
    Pos = 8 { x: 0, y: 4 }
    WdText = 16 { ptr: 0, len: 8 }
    WdArray = 24 { ptr: 0, len: 8, stride: 16 }
    WdPlugin = 64 { size: 0, abi_version: 8, behaviours: 16, files: 40 }
    WdFile = 40 { size: 0, path: 8, bytes: 24 }
    WdBehaviour = 120 {
        size: 0, implements: 8, state_version: 12, id: 16, help: 32, params: 48, create: 72,
        destroy: 80, save: 88, restore: 96, call: 104, is_stateless: 112, reserved: 116
    }
    WdParam = 96 {
        size: 0, kind: 8, required: 12, min: 16, max: 20, name: 24, help: 40, default_yaml: 56,
        choices: 72
    }
    WdArgument = 88 {
        size: 0, name: 8, is_set: 24, number: 28, high: 32, texts: 40, places: 64
    }
    WdCall = 64 {
        size: 0, hook: 8, me: 12, other: 16, target: 20, amount: 24, at: 28, text: 40,
        option: 56, item: 60
    }
    WdAnswer = 88 {
        size: 0, verdict: 8, subject: 12, z_level: 16, blocks: 20, harms: 24, opaque: 28,
        charges: 32, advantage: 36, strength: 40, damage: 44, cancelled: 48, unheard: 52,
        unheard_by_all: 56, hearing: 60, aura: 64, source: 68, target: 72, amount: 76, at: 80
    }
    WdReply = 64 {
        size: 0, context: 8, fail: 16, bytes: 24, role: 32, tile: 40, room: 48, commission: 56
    }
    WdCommission = 104 {
        size: 0, width: 8, height: 12, rooms: 16, room_size_low: 20, room_size_high: 24,
        loops_low: 28, loops_high: 32, reserved: 36, tiles: 40, authored: 56, doorways: 80
    }
    WdRoom = 32 { size: 0, min: 8, max: 16, is_walled: 24, reserved: 28 }
    WdDoorway = 24 { size: 0, room: 8, at: 12, out: 20 }
    WdRole = 32 { size: 0, code: 8, amount: 12, text: 16 }
    WdThing = 96 {
        size: 0, kind: 8, name: 24, at: 40, class: 48, side: 52, facing: 56, flags: 60,
        owner: 64, bearer: 68, provoker: 72, health: 76, max_health: 80, strength: 84,
        speed: 88, pace: 92
    }
    WdEffect = 120 {
        size: 0, code: 8, target: 12, other: 16, option: 20, amount: 24, at: 28, text: 40,
        detail: 56, arguments: 72, options: 96
    }
    WdOption = 136 {
        size: 0, label: 8, description: 24, sprite: 40, shut: 56, currency: 72, roles: 88,
        price: 112, stands_for: 116, thing: 120, at: 124, reserved: 132
    }
    WdKind = 80 { size: 0, id: 8, name: 24, description: 40, sprite: 56, weight: 72, reserved: 76 }
    WdAffliction = 40 { size: 0, status: 8, source: 24, turns: 28, stacks: 32, reserved: 36 }
}
