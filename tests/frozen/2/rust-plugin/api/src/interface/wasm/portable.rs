//! How each type of the C interface lies in a module's memory, where every field is of 32-bit words.

use std::ffi::c_void;

use super::{Fields, Reader, Space, Writer};
use crate::abi::{Plain, WdArray, WdCommission, WdRole, WdText};
use crate::interface::lists::Listed;
use crate::{Pos, Role};

/// A C type that can be copied into and out of a module. `Item` is what an array holds.
#[diagnostic::on_unimplemented(
    note = "a `WdArray` in a table needs `#[of(Item)]` after its doc comment"
)]
pub(crate) trait Portable<Item = ()>: Sized {
    /// Its bytes in a module.
    const SIZE: usize;

    fn load(fields: &mut Fields, reader: &mut Reader) -> Result<Self, String>;

    /// # Safety
    /// Every pointer in it is null or valid.
    unsafe fn store(&self, space: &mut Space, writer: &mut Writer) -> Result<(), String>;
}

/// For a table, with the fields that follow its size.
macro_rules! portable {
    ($name:ident { $($field:ident: $ty:ty, $item:ty;)+ }) => {
        #[allow(unused_parens)]
        const _: () = {
            use $crate::interface::wasm::{Fields, Portable, Reader, Space, Writer};

            impl Portable for $name {
                const SIZE: usize = 4 $(+ <$ty as Portable<$item>>::SIZE)+;

                #[inline]
                fn load(fields: &mut Fields, reader: &mut Reader) -> Result<Self, String> {
                    fields.word();
                    Ok(Self {
                        size: size_of::<Self>(),
                        $($field: Portable::<$item>::load(fields, reader)?,)+
                    })
                }

                #[inline]
                unsafe fn store(&self, space: &mut Space, writer: &mut Writer) -> Result<(), String> {
                    space.put(Self::SIZE as u32);
                    // SAFETY: the caller's promise.
                    $(unsafe { Portable::<$item>::store(&self.$field, space, writer) }?;)+
                    Ok(())
                }
            }

            #[cfg(target_family = "wasm")]
            assert!(size_of::<$name>() == $name::SIZE);
        };
    };
}
pub(crate) use portable;

macro_rules! words {
    ($($ty:ty $(where $generic:ident)?: |$word:pat_param| $load:expr, |$value:pat_param| $store:expr;)+) => {$(
        impl$(<$generic>)? Portable for $ty {
            const SIZE: usize = 4;

            #[inline]
            fn load(fields: &mut Fields, _: &mut Reader) -> Result<Self, String> {
                let $word = fields.word();
                Ok($load)
            }

            #[inline]
            unsafe fn store(&self, space: &mut Space, _: &mut Writer) -> Result<(), String> {
                let $value = self;
                space.put($store);
                Ok(())
            }
        }
    )+};
}

words! {
    u32: |word| word, |it| *it;
    i32: |word| word as i32, |it| *it as u32;
    // Functions and their contexts mean nothing on the other side, and each side fills in its own.
    Option<Function> where Function: |_| None, |_| 0;
    *mut c_void: |_| std::ptr::null_mut(), |_| 0;
    *const WdCommission: |_| std::ptr::null(), |_| 0;
}

impl Portable for Pos {
    const SIZE: usize = 8;

    #[inline]
    fn load(fields: &mut Fields, _: &mut Reader) -> Result<Self, String> {
        Ok(Self::new(fields.word() as i32, fields.word() as i32))
    }

    #[inline]
    unsafe fn store(&self, space: &mut Space, _: &mut Writer) -> Result<(), String> {
        space.put(self.x as u32);
        space.put(self.y as u32);
        Ok(())
    }
}

impl Portable for WdText {
    const SIZE: usize = 8;

    #[inline]
    fn load(fields: &mut Fields, reader: &mut Reader) -> Result<Self, String> {
        reader.text(fields.word(), fields.word())
    }

    #[inline]
    unsafe fn store(&self, space: &mut Space, writer: &mut Writer) -> Result<(), String> {
        // SAFETY: the caller's promise.
        let bytes = unsafe { self.bytes() }.unwrap_or_default();
        space.put(writer.text(bytes)?);
        space.put(bytes.len() as u32);
        Ok(())
    }
}

impl<Item: Portable + Plain + 'static> Portable<Item> for WdArray {
    const SIZE: usize = 12;

    #[inline]
    fn load(fields: &mut Fields, reader: &mut Reader) -> Result<Self, String> {
        reader.array::<Item>([fields.word(), fields.word(), fields.word()])
    }

    #[inline]
    unsafe fn store(&self, space: &mut Space, writer: &mut Writer) -> Result<(), String> {
        // SAFETY: the caller's promise, for the array and for each item.
        let at = unsafe {
            match self.len {
                0 => 0,
                _ => writer.array(&self.to_vec::<Item>().ok_or("a list is too long for it")?)?,
            }
        };
        for word in [at, self.len as u32, Item::SIZE as u32] {
            space.put(word);
        }
        Ok(())
    }
}

/// What a query's C type holds, if it is an array that stands for the Rust type `Typed`.
pub(crate) trait ItemOf<Typed> {
    type Item;
}

macro_rules! without_items {
    ($($raw:ty),+) => { $(impl<Typed> ItemOf<Typed> for $raw { type Item = (); })+ };
}

without_items!(u32, i32, Pos, WdText);

impl<T: Listed> ItemOf<Vec<T>> for WdArray {
    type Item = T::Raw;
}

impl ItemOf<Vec<Role>> for WdArray {
    type Item = WdRole;
}
