//! Lending a call's dungeon to a store, whose data cannot borrow anything.

#![allow(unsafe_code)]

use std::ptr::NonNull;

use wasmi::Store;
use waydown_plugin::interface::Dungeon;

use super::store::Data;

/// It holds a dungeon only within [`lend`]. Whoever takes it from the store must put it back or drop
/// it before returning to the module.
#[derive(Default)]
pub struct LentDungeon(Option<NonNull<dyn Dungeon<'static>>>);

// SAFETY: it is empty whenever its store can change threads, since `lend` borrows the store.
unsafe impl Send for LentDungeon {}

impl LentDungeon {
    #[inline]
    pub fn with<R>(&mut self, user: impl FnOnce(Option<&mut dyn Dungeon>) -> R) -> R {
        // SAFETY: `lend` holds the only other reference, and `user` cannot name either lifetime.
        user(self.0.map(|mut it| unsafe { it.as_mut() }))
    }
}

#[inline]
pub fn lend<R>(
    store: &mut Store<Data>,
    dungeon: Option<&mut dyn Dungeon>,
    borrower: impl FnOnce(&mut Store<Data>) -> R,
) -> R {
    /// Takes it back even after a panic.
    struct Loan<'a>(&'a mut Store<Data>);

    impl Drop for Loan<'_> {
        fn drop(&mut self) {
            self.0.data_mut().dungeon.0 = None;
        }
    }

    // SAFETY: only the lifetimes change, and the pointer is gone before this returns.
    store.data_mut().dungeon.0 = dungeon.map(|it| unsafe {
        std::mem::transmute::<NonNull<dyn Dungeon + '_>, NonNull<dyn Dungeon<'static>>>(it.into())
    });
    let loan = Loan(store);
    borrower(loan.0)
}
