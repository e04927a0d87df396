//! A [`Dungeon`] as a table of functions.

use std::ffi::c_void;
use std::ptr;

use waydown_plugin::abi::{Table, WdArray, WdEffect, WdHost, WdText, WdThing};
use waydown_plugin::{Pos, ThingId};

use crate::{Dungeon, Effect};

struct Context<'a, D> {
    dungeon: &'a mut D,
    /// Backs the last array that was returned.
    ids: Vec<u32>,
}

impl<D> Context<'_, D> {
    fn lend(&mut self, ids: Vec<ThingId>) -> WdArray {
        self.ids = ids.into_iter().map(|id| id.0).collect();
        WdArray::new(&self.ids)
    }
}

macro_rules! host_functions {
    ($(fn $name:ident($context:ident $(, $argument:ident: $ty:ty)*) $(-> $result:ty)? $body:block)+) => {
        $(unsafe extern "C" fn $name<'world, D: Dungeon<'world>>(context: *mut c_void $(, $argument: $ty)*) $(-> $result)? {
            // SAFETY: see the parent module's note.
            let $context = unsafe { &mut *context.cast::<Context<D>>() };
            $body
        })+

        pub fn with_host<'world, D: Dungeon<'world>, R>(dungeon: &mut D, call: impl FnOnce(*const WdHost) -> R) -> R {
            let (turn, depth) = (dungeon.turn(), dungeon.depth());
            let mut context = Context { dungeon, ids: Vec::new() };
            call(&WdHost { size: size_of::<WdHost>(), context: ptr::from_mut(&mut context).cast(), turn, depth, $($name: Some($name::<D>),)+ })
        }
    };
}

host_functions! {
    fn thing(context, id: u32, out: *mut WdThing) -> u32 {
        let Some(thing) = context.dungeon.thing(ThingId(id)) else { return 0 };
        // SAFETY: see the parent module's note.
        unsafe { thing.to_abi().write(out) };
        1
    }

    fn things_near(context, at: Pos, range: i32) -> WdArray {
        context.lend(context.dungeon.things_near(at, range))
    }

    fn carried(context, id: u32) -> WdArray {
        context.lend(context.dungeon.carried(ThingId(id)))
    }

    fn nearest_foe(context, id: u32, range: i32) -> u32 {
        ThingId::code(context.dungeon.nearest_foe(ThingId(id), range))
    }

    fn exit(context) -> u32 {
        ThingId::code(context.dungeon.exit())
    }

    fn is_kind(context, id: u32, reference: WdText) -> u32 {
        // SAFETY: see the parent module's note.
        unsafe { reference.text() }.is_some_and(|text| context.dungeon.is_kind(ThingId(id), text)).into()
    }

    fn status(context, id: u32, name: WdText) -> u32 {
        // SAFETY: see the parent module's note.
        unsafe { name.text() }.map_or(0, |text| context.dungeon.status(ThingId(id), text))
    }

    fn tile(context, at: Pos) -> u32 {
        context.dungeon.tile(at) as u32
    }

    fn sees(context, from: Pos, to: Pos) -> u32 {
        context.dungeon.sees(from, to).into()
    }

    fn can_enter(context, id: u32, at: Pos, safely: u32) -> u32 {
        context.dungeon.can_enter(ThingId(id), at, safely != 0).into()
    }

    fn step(context, id: u32, at: Pos, away: u32) -> u32 {
        context.dungeon.step(ThingId(id), at, away != 0).map_or(0, |direction| direction as u32)
    }

    fn roll(context, low: i32, high: i32) -> i32 {
        context.dungeon.roll(low, high)
    }

    fn effect(context, raw: *const WdEffect) -> u32 {
        // SAFETY: see the parent module's note.
        let effect = unsafe { WdEffect::read(raw).map_or_else(|| Err("the effect is a null pointer".to_owned()), |raw| Effect::decode(&raw)) };
        ThingId::code(context.dungeon.queue(effect))
    }

    fn log(context, line: WdText) {
        // SAFETY: see the parent module's note.
        context.dungeon.log(&String::from_utf8_lossy(unsafe { line.bytes() }.unwrap_or_default()));
    }
}
