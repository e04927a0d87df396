//! A record of each call and what came of it, for a plugin's author.

/// Does nothing until it is switched on.
#[derive(Default)]
pub(crate) struct Trace {
    lines: Option<Vec<String>>,
    /// How many effects deep the game is, which indents each line.
    pub depth: usize,
}

impl Trace {
    pub fn switch_on(&mut self) {
        self.lines.get_or_insert_default();
    }

    #[inline]
    pub fn is_on(&self) -> bool {
        self.lines.is_some()
    }

    #[inline]
    pub fn add(&mut self, line: impl FnOnce() -> String) {
        if let Some(lines) = &mut self.lines {
            lines.push("  ".repeat(self.depth) + &line());
        }
    }

    /// The number of the line that is added next.
    pub fn next_line(&self) -> usize {
        self.lines.as_ref().map_or(0, Vec::len)
    }

    /// Adds to the end of an earlier line.
    pub fn finish_line(&mut self, number: usize, ending: &str) {
        if let Some(line) = self.lines.as_mut().and_then(|it| it.get_mut(number)) {
            line.push_str(ending);
        }
    }

    pub fn take(&mut self) -> Vec<String> {
        self.lines.as_mut().map(std::mem::take).unwrap_or_default()
    }
}
