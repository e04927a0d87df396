//! Where in a module's memory the host puts what it lends. It adds pages of its own for that, which
//! the module's allocator never hands out.

use rustc_hash::FxHashMap;
use wasmi::{AsContextMut, Memory};
use waydown_plugin::interface::wasm::Guest;

use super::journal::Step;
use super::store::Data;

pub const PAGE: usize = 1 << 16;

/// The host's pages. When they are too few it adds more, and leaves the old ones as they are.
#[derive(Clone, Copy, Default)]
pub struct Pages {
    start: usize,
    end: usize,
}

#[derive(Default)]
pub struct Loans {
    pub pages: Pages,
    /// The end of what must last until the request has been served, and of all that is lent.
    kept: usize,
    top: usize,
    /// By the host's address and length, so that looking at one thing again and again takes no memory.
    texts: FxHashMap<(usize, usize), u32>,
}

impl Loans {
    #[inline]
    pub fn begin_request(&mut self) {
        (self.kept, self.top) = (self.pages.start, self.pages.start);
        // Clearing takes as long as the map is large.
        if self.texts.capacity() > 256 {
            self.texts = FxHashMap::default();
        }
        self.texts.clear();
    }

    #[inline]
    pub fn keep_all(&mut self) {
        self.kept = self.top;
    }

    #[inline]
    pub fn begin_import(&mut self) {
        self.top = self.kept;
    }
}

/// The host's way to a module's memory. Every change goes into the journal.
pub struct Port<Context> {
    pub context: Context,
    pub memory: Memory,
    /// Those that have crossed, either way.
    pub bytes: usize,
}

impl<Context: AsContextMut<Data = Data>> Port<Context> {
    #[inline]
    fn parts(&mut self) -> (&mut [u8], &mut Data) {
        self.memory.data_and_store_mut(self.context.as_context_mut())
    }

    #[cold]
    fn add_pages(&mut self, bytes: usize) -> Result<(), String> {
        let Pages { start, end } = self.parts().1.loans.pages;
        let pages = bytes.max(2 * (end - start)).div_ceil(PAGE);
        let before = self.memory.grow(&mut self.context, pages as u64);
        let before = before.map_err(|_| "its memory cannot grow")? as usize;
        let data = self.parts().1;
        data.journal.add(Step::Grow { pages: pages as u32 }, &[]);
        // Address 0 is the null pointer.
        let start = (before * PAGE).max(8);
        data.loans.pages = Pages { start, end: (before + pages) * PAGE };
        (data.loans.kept, data.loans.top) = (start, start);
        Ok(())
    }
}

impl<Context: AsContextMut<Data = Data>> Guest for Port<Context> {
    #[inline]
    fn memory(&self) -> &[u8] {
        self.memory.data(self.context.as_context())
    }

    #[inline]
    fn write(&mut self, at: u32, bytes: &[u8]) -> Result<(), String> {
        self.bytes += bytes.len();
        let (memory, data) = self.parts();
        let place = memory.get_mut(at as usize..).and_then(|it| it.get_mut(..bytes.len()));
        let Some(place) = place.filter(|_| at != 0) else {
            return Err(format!(
                "it asked for a result at address {at}, which is not in its memory"
            ));
        };
        place.copy_from_slice(bytes);
        data.journal.add(Step::Write { at, len: bytes.len() as u32 }, bytes);
        Ok(())
    }

    #[inline]
    fn lend(&mut self, bytes: &[u8]) -> Result<u32, String> {
        let size = bytes.len().next_multiple_of(8);
        let mut loans = &mut self.parts().1.loans;
        if loans.top + size > loans.pages.end {
            self.add_pages(size + 8)?;
            loans = &mut self.parts().1.loans;
        }
        let at = loans.top as u32;
        loans.top += size;
        self.write(at, bytes).map(|()| at)
    }

    #[inline]
    fn keep(&mut self, text: &[u8]) -> Result<u32, String> {
        let key = (text.as_ptr().addr(), text.len());
        if let Some(&at) = self.parts().1.loans.texts.get(&key) {
            return Ok(at);
        }
        let at = self.lend(text)?;
        let loans = &mut self.parts().1.loans;
        loans.keep_all();
        loans.texts.insert(key, at);
        Ok(at)
    }

    #[inline]
    fn charge(&mut self, bytes: usize) {
        self.bytes += bytes;
    }
}
