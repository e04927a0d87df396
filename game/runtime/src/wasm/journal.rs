//! What it takes to bring a module's memory back to how it was before a trap.
//!
//! A trap can come at any instruction, even inside the allocator, so the memory that it leaves cannot
//! be used. A module is deterministic, though: a copy of its memory, and all that the host has written
//! to it since, give every later state. That costs far less than saving each instance after each call.

/// With more than this since the last copy, a new copy is quicker than playing it all again.
const MOST_FUEL: u64 = 100_000_000;
/// One request's writes are no longer kept past this, and a copy is taken once it has been served.
const MOST_BYTES: usize = 16 << 20;

#[derive(Clone, Copy)]
pub enum Step {
    /// The next `len` of the journal's bytes went to `at`.
    Write {
        at: u32,
        len: u32,
    },
    Grow {
        pages: u32,
    },
    /// The entry was called.
    Enter {
        request: u32,
        fuel: u64,
    },
    /// An import returned.
    Return,
}

/// A place in a journal.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Mark {
    steps: usize,
    bytes: usize,
}

#[derive(Default)]
pub struct Journal {
    /// Empty for a module that has only been instantiated.
    pub memory: Vec<u8>,
    steps: Vec<Step>,
    bytes: Vec<u8>,
    fuel: u64,
    is_cut_short: bool,
}

impl Journal {
    #[inline]
    pub fn add(&mut self, step: Step, bytes: &[u8]) {
        self.is_cut_short |= self.size() + bytes.len() > MOST_BYTES;
        if !self.is_cut_short {
            self.steps.push(step);
            self.bytes.extend_from_slice(bytes);
        }
    }

    #[inline]
    pub fn end(&self) -> Mark {
        Mark { steps: self.steps.len(), bytes: self.bytes.len() }
    }

    /// Forgets what came after `mark`.
    pub fn truncate(&mut self, mark: Mark) {
        self.steps.truncate(mark.steps);
        self.bytes.truncate(mark.bytes);
    }

    /// The step at `mark` with its bytes, which moves `mark` on.
    pub fn next(&self, mark: &mut Mark) -> Option<(Step, &[u8])> {
        let step = *self.steps.get(mark.steps)?;
        let len = if let Step::Write { len, .. } = step { len as usize } else { 0 };
        *mark = Mark { steps: mark.steps + 1, bytes: mark.bytes + len };
        Some((step, &self.bytes[mark.bytes - len..mark.bytes]))
    }

    /// Call this after each request that has been served.
    #[inline]
    pub fn served(&mut self, fuel: u64, memory: &[u8]) {
        self.fuel += fuel;
        if self.is_cut_short || self.fuel > MOST_FUEL || self.size() > memory.len() {
            self.begin_again(memory);
        }
    }

    pub fn begin_again(&mut self, memory: &[u8]) {
        memory.clone_into(&mut self.memory);
        self.truncate(Mark::default());
        (self.fuel, self.is_cut_short) = (0, false);
    }

    #[inline]
    fn size(&self) -> usize {
        size_of_val(self.steps.as_slice()) + self.bytes.len()
    }
}
