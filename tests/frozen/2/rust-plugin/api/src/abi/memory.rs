//! Borrowed memory, and how to read it when the other side's types are longer or shorter.

use std::ffi::c_void;
use std::{mem, ptr, slice};

use crate::Pos;

/// Borrowed bytes, without a terminator; UTF-8 wherever they are text.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct WdText {
    /// The first byte. May be null when `len` is 0.
    pub ptr: *const u8,
    /// The number of bytes.
    pub len: usize,
}

/// A borrowed array.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct WdArray {
    /// The first item. May be null when `len` is 0.
    pub ptr: *const c_void,
    /// The number of items.
    pub len: usize,
    /// The bytes from one item to the next.
    pub stride: usize,
}

/// A type that crosses the boundary.
///
/// # Safety
/// The type is `#[repr(C)]`, and every bit pattern is a valid value of it.
pub unsafe trait Plain: Copy {
    /// The value that stands for fields the other side does not have.
    fn zeroed() -> Self {
        // SAFETY: the trait promises that every bit pattern is valid.
        unsafe { mem::zeroed() }
    }
}

/// A [`Plain`] type that may grow.
///
/// # Safety
/// Its first field is its size, as a `usize`.
pub unsafe trait Table: Plain {
    /// All zero but for its size.
    fn empty() -> Self {
        let mut table = Self::zeroed();
        // SAFETY: the trait promises that the first field is a usize.
        unsafe { ptr::from_mut(&mut table).cast::<usize>().write(size_of::<Self>()) };
        table
    }

    /// Copies the fields that both sides know. `None` for a null pointer.
    ///
    /// # Safety
    /// `from` is null, or readable for as many bytes as its first field says.
    unsafe fn read(from: *const Self) -> Option<Self> {
        // SAFETY: the caller's promise.
        (!from.is_null())
            .then(|| unsafe { read_prefix(from.cast(), from.cast::<usize>().read_unaligned()) })
    }

    /// Fills the fields that both sides know, and leaves the size as it is.
    ///
    /// # Safety
    /// `to` is null, or readable and writable for as many bytes as its first field says.
    unsafe fn write(&self, to: *mut Self) {
        if to.is_null() {
            return;
        }
        let skip = size_of::<usize>();
        // SAFETY: the caller's promise; no more is written than both tables hold.
        unsafe {
            let (from, size) =
                (ptr::from_ref(self).cast::<u8>().add(skip), to.cast::<usize>().read_unaligned());
            // The usual case has a fixed length, which compiles to a few moves and no call.
            if size >= size_of::<Self>() {
                ptr::copy_nonoverlapping(from, to.cast::<u8>().add(skip), size_of::<Self>() - skip);
            } else if size > skip {
                write_prefix(from, to.cast::<u8>().add(skip), size - skip);
            }
        }
    }
}

/// # Safety
/// `from` is readable for `size` bytes.
unsafe fn read_prefix<T: Plain>(from: *const u8, size: usize) -> T {
    if size >= size_of::<T>() {
        // SAFETY: a whole `T` is readable, and any bits are valid.
        return unsafe { from.cast::<T>().read_unaligned() };
    }
    let mut value = T::zeroed();
    // SAFETY: `size` bytes are readable, and `value` is longer than that.
    unsafe { write_prefix(from, ptr::from_mut(&mut value).cast(), size) };
    value
}

/// Kept out of line, or the compiler merges it with the usual case and slows that.
///
/// # Safety
/// As for [`ptr::copy_nonoverlapping`].
#[cold]
#[inline(never)]
unsafe fn write_prefix(from: *const u8, to: *mut u8, len: usize) {
    // SAFETY: the caller's promise.
    unsafe { ptr::copy_nonoverlapping(from, to, len) }
}

// SAFETY: integers and raw pointers only, here and below.
unsafe impl Plain for WdText {}
// SAFETY: as above.
unsafe impl Plain for Pos {}
// SAFETY: as above.
unsafe impl Plain for u8 {}
// SAFETY: as above.
unsafe impl Plain for u32 {}
// SAFETY: as above.
unsafe impl Plain for i32 {}
// SAFETY: as above.
unsafe impl Plain for WdArray {}

impl WdText {
    /// Borrows `bytes`, which must outlive every use of the result.
    pub fn new(bytes: &(impl AsRef<[u8]> + ?Sized)) -> Self {
        let bytes = bytes.as_ref();
        Self { ptr: bytes.as_ptr(), len: bytes.len() }
    }

    /// The bytes, or `None` if the pointer is null although there should be some.
    ///
    /// # Safety
    /// The pointer is null, or readable for `len` bytes throughout `'a`.
    pub unsafe fn bytes<'a>(self) -> Option<&'a [u8]> {
        if self.len == 0 {
            return Some(&[]);
        }
        // SAFETY: the caller's promise.
        (!self.ptr.is_null() && isize::try_from(self.len).is_ok())
            .then(|| unsafe { slice::from_raw_parts(self.ptr, self.len) })
    }

    /// The text, or `None` for a null pointer or bad UTF-8.
    ///
    /// # Safety
    /// As for [`WdText::bytes`].
    pub unsafe fn text<'a>(self) -> Option<&'a str> {
        // SAFETY: the caller's promise.
        str::from_utf8(unsafe { self.bytes() }?).ok()
    }
}

impl WdArray {
    /// The longest array that is read; a longer one is taken to be corrupt.
    pub const MAX_LEN: usize = 1 << 22;

    /// Borrows `items`, which must outlive every use of the result.
    pub fn new<T: Plain>(items: &[T]) -> Self {
        Self { ptr: items.as_ptr().cast(), len: items.len(), stride: size_of::<T>() }
    }

    /// Copies the items, or gives `None` if the pointer, stride or length cannot be right.
    ///
    /// # Safety
    /// The pointer is null, or readable for `len * stride` bytes.
    pub unsafe fn to_vec<T: Plain>(self) -> Option<Vec<T>> {
        if self.len > Self::MAX_LEN || (self.len > 0 && (self.ptr.is_null() || self.stride == 0)) {
            return None;
        }
        // SAFETY: each item lies within the bytes that the caller vouches for.
        let item = |index| unsafe {
            read_prefix(self.ptr.cast::<u8>().add(index * self.stride), self.stride)
        };
        Some((0..self.len).map(item).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::abi::WdRole;

    #[test]
    fn fields_past_a_shorter_table_read_as_zero() {
        let role =
            WdRole { size: mem::offset_of!(WdRole, amount), code: 3, amount: 7, ..WdRole::empty() };
        // SAFETY: the table is longer than it says.
        let read = unsafe { WdRole::read(&role) }.unwrap();
        assert_eq!((read.code, read.amount), (3, 0));
    }

    #[test]
    fn writing_stops_at_the_end_of_a_shorter_table() {
        let size = mem::offset_of!(WdRole, amount);
        let mut short = WdRole { size, amount: -1, ..WdRole::empty() };
        // SAFETY: the table is longer than it says.
        unsafe { WdRole { code: 3, amount: 7, ..WdRole::empty() }.write(&mut short) };
        assert_eq!((short.size, short.code, short.amount), (size, 3, -1));
    }

    #[test]
    fn an_array_of_longer_items_is_read_by_its_stride() {
        let longer = [Pos::new(1, 2), Pos::new(3, 4)];
        // SAFETY: the array borrows `longer`.
        assert_eq!(unsafe { WdArray::new(&longer).to_vec::<u32>() }, Some(vec![1, 3]));
    }
}
