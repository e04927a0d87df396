//! Reading and writing a module's memory, where no address or length can be trusted.

use super::Portable;
use crate::abi::{Plain, Table, WdArray, WdText};
use crate::interface::wire::Backing;

/// The most that one effect, reply or query may point at, counting shared bytes each time.
pub const MOST_BYTES: usize = 64 << 20;
/// Bytes in the largest table.
const LARGEST: usize = 128;

/// A running module, as the host sees it.
pub trait Guest {
    /// All of its memory.
    fn memory(&self) -> &[u8];

    /// Fails if the bytes do not lie within its memory.
    fn write(&mut self, at: u32, bytes: &[u8]) -> Result<(), String>;

    /// Copies bytes in, and gives their address. A result stays there until the next import, and a
    /// request until it has been served.
    fn lend(&mut self, bytes: &[u8]) -> Result<u32, String>;

    /// As [`lend`](Self::lend), for a text that both sides keep until the request has been served.
    fn keep(&mut self, text: &[u8]) -> Result<u32, String>;

    /// Counts bytes that the host has read as work of the module's.
    fn charge(&mut self, bytes: usize);
}

/// What is left of a table. Fields past its end read as zero.
pub(crate) struct Fields<'memory>(&'memory [u8]);

impl Fields<'_> {
    #[inline]
    pub fn word(&mut self) -> u32 {
        let Some((word, rest)) = self.0.split_first_chunk() else { return 0 };
        self.0 = rest;
        u32::from_le_bytes(*word)
    }
}

/// Makes the host's tables from a module's. They point into it and into the module's memory, and so
/// are valid for as long as it exists.
pub(crate) struct Reader<'memory> {
    memory: &'memory [u8],
    backing: Backing,
    limit: usize,
    pub bytes_read: usize,
}

impl<'memory> Reader<'memory> {
    #[inline]
    pub fn new(memory: &'memory [u8], limit: usize) -> Self {
        Self { memory, backing: Backing::default(), limit, bytes_read: 0 }
    }

    #[inline]
    pub fn fields(&self, at: u32, len: usize) -> Result<Fields<'memory>, String> {
        self.slice(at, len).map(Fields)
    }

    #[inline]
    pub fn value<T: Portable>(&mut self, at: u32) -> Result<T, String> {
        T::load(&mut self.fields(at, T::SIZE)?, self)
    }

    /// A table that is as long as it says.
    #[inline]
    pub fn table<T: Portable + Table>(&mut self, at: u32) -> Result<T, String> {
        let size: u32 = self.value(at)?;
        T::load(&mut self.fields(at, size as usize)?, self)
    }

    pub fn text(&mut self, at: u32, len: u32) -> Result<WdText, String> {
        let bytes = self.slice(at, len as usize)?;
        self.count(bytes.len())?;
        Ok(WdText::new(bytes))
    }

    pub fn array<T: Portable + Plain + 'static>(
        &mut self,
        [at, len, stride]: [u32; 3],
    ) -> Result<WdArray, String> {
        let (len, stride) = (len as usize, stride as usize);
        if len == 0 {
            return Ok(WdArray::new::<T>(&[]));
        } else if stride == 0 {
            return Err("it gave a list whose items have no size".into());
        }
        let bytes = self.slice(at, len.saturating_mul(stride))?;
        self.count(len.saturating_mul(size_of::<T>()))?;
        let items = bytes.chunks_exact(stride).map(|item| T::load(&mut Fields(item), self));
        let items = items.collect::<Result<_, _>>()?;
        Ok(self.backing.array(items))
    }

    #[inline]
    fn slice(&self, at: u32, len: usize) -> Result<&'memory [u8], String> {
        match self.memory.get(at as usize..).and_then(|it| it.get(..len)) {
            _ if len == 0 => Ok(&[]),
            Some(bytes) if at != 0 => Ok(bytes),
            _ => Err(format!("it gave {len} bytes at address {at}, which are not in its memory")),
        }
    }

    /// Many items may point at the same bytes, so a small memory can describe a huge value.
    fn count(&mut self, bytes: usize) -> Result<(), String> {
        self.bytes_read = self.bytes_read.saturating_add(bytes);
        if self.bytes_read > self.limit {
            return Err(format!("it gave more than {} MiB at once", self.limit >> 20));
        }
        Ok(())
    }
}

/// The part of a table that is still to be filled.
pub(crate) struct Space<'table>(pub &'table mut [u8]);

impl Space<'_> {
    #[inline]
    pub fn put(&mut self, word: u32) {
        let (first, rest) = std::mem::take(&mut self.0).split_at_mut(4);
        first.copy_from_slice(&word.to_le_bytes());
        self.0 = rest;
    }
}

/// Makes a module's tables from the host's, in which every pointer must be null or valid.
pub(crate) struct Writer<'guest> {
    pub guest: &'guest mut dyn Guest,
    /// Whether texts must outlast later imports.
    pub keeps_texts: bool,
}

impl<'guest> Writer<'guest> {
    #[inline]
    pub fn new(guest: &'guest mut dyn Guest) -> Self {
        Self { guest, keeps_texts: false }
    }

    /// Puts a value where the module has asked for it, but for its first `skip` bytes, and any past
    /// `size`.
    #[inline]
    pub unsafe fn put<Item, T: Portable<Item>>(
        &mut self,
        value: &T,
        at: u32,
        (skip, size): (usize, usize),
    ) -> Result<(), String> {
        const { assert!(T::SIZE <= LARGEST) };
        let mut bytes = [0; LARGEST];
        // SAFETY: the caller's promise.
        unsafe { value.store(&mut Space(&mut bytes), self) }?;
        let bytes = bytes.get(skip..size.min(T::SIZE)).unwrap_or_default();
        self.guest.write(at.saturating_add(skip as u32), bytes)
    }

    /// Copies a value in, and gives its address.
    #[inline]
    pub unsafe fn lend<T: Portable>(&mut self, value: &T) -> Result<u32, String> {
        const { assert!(T::SIZE <= LARGEST) };
        let mut bytes = [0; LARGEST];
        // SAFETY: the caller's promise.
        unsafe { value.store(&mut Space(&mut bytes), self) }?;
        self.guest.lend(&bytes[..T::SIZE])
    }

    #[inline]
    pub fn text(&mut self, bytes: &[u8]) -> Result<u32, String> {
        match bytes {
            [] => Ok(0),
            _ if self.keeps_texts => self.guest.keep(bytes),
            _ => self.guest.lend(bytes),
        }
    }

    pub unsafe fn array<T: Portable>(&mut self, items: &[T]) -> Result<u32, String> {
        let mut bytes = vec![0; items.len() * T::SIZE];
        let space = &mut Space(&mut bytes);
        for item in items {
            // SAFETY: the caller's promise.
            unsafe { item.store(space, self) }?;
        }
        self.guest.lend(&bytes)
    }
}
