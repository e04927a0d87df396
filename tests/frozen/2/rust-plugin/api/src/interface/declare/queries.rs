//! From the table of queries to `WdHost`, the rules' trait, and both ends of each function.

use std::ffi::c_void;

use crate::ThingId;
use crate::abi::{Table, WdEffect, WdText, WdThing};
use crate::interface::wire::Backing;
use crate::interface::{Dungeon, Effect};

/// What `WdHost::context` points at.
pub(crate) struct Context<'call, 'world> {
    pub dungeon: &'call mut dyn Dungeon<'world>,
    /// Holds the last array or text that was returned.
    pub backing: Backing,
}

impl Context<'_, '_> {
    /// # Safety
    /// `context` came with the table that this function is in, and that call has not returned.
    pub unsafe fn of<'a>(context: *mut c_void) -> &'a mut Self {
        // SAFETY: the caller's promise.
        unsafe { &mut *context.cast() }
    }
}

// These three pass a table or any bytes, so they have no row. Each trusts the plugin to pass the
// context that came with it, and pointers that are null or valid.

pub(crate) unsafe extern "C" fn thing(context: *mut c_void, id: u32, out: *mut WdThing) -> u32 {
    // SAFETY: see above.
    unsafe { Context::of(context).dungeon.write_thing(ThingId(id), out).into() }
}

pub(crate) unsafe extern "C" fn effect(context: *mut c_void, raw: *const WdEffect) -> u32 {
    // SAFETY: see above.
    unsafe {
        let raw = WdEffect::read(raw).ok_or_else(|| "the effect is a null pointer".to_owned());
        let effect = raw.and_then(|raw| Effect::from_abi(&raw));
        ThingId::code(Context::of(context).dungeon.queue(effect))
    }
}

pub(crate) unsafe extern "C" fn log(context: *mut c_void, line: WdText) {
    // SAFETY: see above.
    unsafe {
        let line = String::from_utf8_lossy(line.bytes().unwrap_or_default());
        Context::of(context).dungeon.log(&line);
    }
}

/// A row is `OFFSET => name(argument: Type as CType) -> Type as CType`. A field of the table that
/// is no query is `OFFSET => name: CType`, and is filled by hand.
macro_rules! queries {
    ($(#[$table_doc:meta])+ $table:ident; $(
        $(#[doc = $doc:literal])+
        $offset:literal => $name:ident
            $(($($argument:ident: $ty:ty as $raw:ty),*) -> $result:ty as $raw_result:ty)?
            $(: $field:ty)?;
    )+) => {
        crate::abi::tables! {
            $(#[$table_doc])+
            $table {$(
                $(#[doc = $doc])+
                $name: $($field)?
                    $(Option<unsafe extern "C" fn(context: *mut c_void, $($argument: $raw),*) -> $raw_result>)?,
            )+}
        }

        #[cfg(target_pointer_width = "64")]
        const _: () = { $(assert!(std::mem::offset_of!($table, $name) == $offset);)+ };

        /// What the rules let a behaviour see and ask for. `WdHost` documents each method.
        ///
        /// A behaviour may pass any id, place or number, and no method may panic on one.
        #[allow(missing_docs)]
        pub trait Dungeon<'world> {
            fn turn(&self) -> u32;
            fn depth(&self) -> u32;
            fn thing(&self, id: ThingId) -> Option<Thing<'world>>;
            /// Takes an effect, or the reason that it was unreadable. Gives the id of a thing that it makes.
            fn queue(&mut self, effect: Result<Effect, String>) -> Option<ThingId>;
            fn log(&mut self, line: &str);
            /// Returns whether there is such a thing. As a method of the trait, it can take in `thing`,
            /// and so fill the table with no copy between.
            ///
            /// # Safety
            /// As for [`Table::write`](crate::abi::Table::write).
            unsafe fn write_thing(&self, id: ThingId, out: *mut crate::abi::WdThing) -> bool {
                // SAFETY: the caller's promise.
                self.thing(id).map(|it| unsafe { crate::abi::Table::write(&it.to_abi(), out) }).is_some()
            }
            /// Those of `things_near` that are of one class.
            fn class_near(&mut self, class: crate::Class, at: Pos, range: i32) -> Vec<ThingId> {
                let mut near = self.things_near(at, range);
                near.retain(|&id| self.thing(id).is_some_and(|it| it.class == class));
                near
            }
            $($(fn $name(&mut self, $($argument: $ty),*) -> $result;)?)+
        }

        /// A [`Dungeon`] with nothing in it, for a call that is made outside a game. Each query
        /// gives its default answer and effects are dropped, unless the implementor says otherwise.
        #[allow(missing_docs, unused_variables)]
        pub trait NoDungeon {
            fn depth(&self) -> u32;
            fn log(&mut self, line: &str);
            fn queue(&mut self, _effect: Result<Effect, String>) {}
            $($(fn $name(&mut self, $($argument: $ty),*) -> $result { Default::default() })?)+
        }

        impl<'world, T: NoDungeon> Dungeon<'world> for T {
            fn turn(&self) -> u32 { 0 }
            fn depth(&self) -> u32 { NoDungeon::depth(self) }
            fn thing(&self, _: ThingId) -> Option<Thing<'world>> { None }
            fn queue(&mut self, effect: Result<Effect, String>) -> Option<ThingId> {
                NoDungeon::queue(self, effect);
                None
            }
            fn log(&mut self, line: &str) { NoDungeon::log(self, line) }
            $($(fn $name(&mut self, $($argument: $ty),*) -> $result {
                NoDungeon::$name(self, $($argument),*)
            })?)+
        }

        /// The host's end of each query. An unreadable argument gets the default answer.
        mod serve {
            use super::*;

            $($(
                #[allow(unused_unsafe)]
                pub unsafe extern "C" fn $name(context: *mut c_void, $($argument: $raw),*) -> $raw_result {
                    // SAFETY: the plugin passes its own context, and pointers that are null or valid.
                    let (context, arguments) = unsafe {
                        (Context::of(context), ($(<$ty as Wire<$raw>>::read(&$argument),)*))
                    };
                    #[allow(irrefutable_let_patterns)]
                    let result: $result = if let ($(Ok($argument),)*) = arguments {
                        context.dungeon.$name($($argument),*)
                    } else {
                        Default::default()
                    };
                    let mut backing = Backing::default();
                    let raw = to_raw(&result, &mut backing);
                    if std::mem::needs_drop::<$result>() {
                        backing.keep(result);
                        context.backing = backing;
                    }
                    raw
                }
            )?)+
        }

        /// Each query for a module, as a copy of its arguments out and of its result in.
        #[allow(unused_variables, unused_mut, clippy::identity_op)]
        pub(crate) const QUERY_IMPORTS: &[Import] = &[$($(
            Import {
                name: stringify!($name),
                serve: |mut exchange| {
                    let dungeon = exchange.take_dungeon()?;
                    let mut context = Context { dungeon, backing: Backing::default() };
                    let raw = exchange.read(|reader, at| {
                        let size = 0 $(+ <$raw as Portable<<$raw as ItemOf<$ty>>::Item>>::SIZE)*;
                        let fields = &mut reader.fields(at, size)?;
                        $(let $argument = Portable::<<$raw as ItemOf<$ty>>::Item>::load(fields, reader)?;)*
                        // SAFETY: the reader has checked each pointer.
                        Ok(unsafe { serve::$name((&raw mut context).cast(), $($argument),*) })
                    })?;
                    type Item = <$raw_result as ItemOf<$result>>::Item;
                    // SAFETY: the result borrows from the context.
                    unsafe {
                        Writer::new(exchange.guest).put::<Item, _>(&raw, exchange.result, (0, usize::MAX))
                    }
                },
            },
        )?)+];

        /// The plugin's end of each query, which gives `None` if the host is too old to have it.
        /// A row that no method of `View` or `World` calls does not compile.
        #[deny(dead_code)]
        pub(crate) mod ask {
            use super::*;

            $($(
                #[inline]
                #[allow(unused_variables)]
                pub(crate) fn $name(view: &View, $($argument: $ty),*) -> Option<$result> {
                    let backing = &mut Backing::default();
                    $(let $argument: $raw = to_raw(&$argument, backing);)*
                    // SAFETY: a view exists only during a call, and the host's table is valid
                    // throughout it. An array is copied before the next query would end its life.
                    unsafe {
                        #[cfg(not(target_family = "wasm"))]
                        let raw = view.host.$name?(view.host.context, $($argument),*);
                        #[cfg(target_family = "wasm")]
                        let raw = {
                            #[repr(C)]
                            struct Arguments($($raw),*);
                            let arguments = Arguments($($argument),*);
                            let mut raw = <$raw_result as crate::abi::Plain>::zeroed();
                            crate::interface::wasm::guest::import!($name(&raw const arguments, &raw mut raw));
                            raw
                        };
                        Wire::read(&raw).ok()
                    }
                }
            )?)+
        }

        /// Lends a dungeon as a table of functions, until `borrower` returns.
        #[inline]
        pub fn with_host<R>(dungeon: &mut dyn Dungeon, borrower: impl FnOnce(&$table) -> R) -> R {
            let (turn, depth) = (dungeon.turn(), dungeon.depth());
            let mut context = Context { dungeon, backing: Backing::default() };
            borrower(&$table {
                size: size_of::<$table>(),
                context: std::ptr::from_mut(&mut context).cast(),
                turn,
                depth,
                thing: Some(thing),
                effect: Some(effect),
                log: Some(log),
                $($($name: Some(serve::$name as unsafe extern "C" fn(_, $($raw),*) -> $raw_result),)?)+
            })
        }
    };
}
pub(crate) use queries;
