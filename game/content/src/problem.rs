//! What is wrong, and where.

use std::fmt;
use std::sync::Arc;

/// A position in a file. Lines and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub file: Arc<str>,
    pub line: u32,
    pub column: u32,
}

impl Place {
    /// The start of a file, for a problem with the whole of it.
    pub fn start_of(file: impl Into<Arc<str>>) -> Self {
        Self { file: file.into(), line: 1, column: 1 }
    }

    pub fn error(&self, cause: impl fmt::Display) -> Problem {
        Problem { place: self.clone(), severity: Severity::Error, cause: cause.to_string() }
    }

    pub fn warning(&self, cause: impl fmt::Display) -> Problem {
        Problem { severity: Severity::Warning, ..self.error(cause) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    /// The pack does not load.
    Error,
    /// The pack loads, but probably not as its author meant.
    Warning,
    /// Nothing was found to be wrong, but its author should know.
    Note,
}

impl Severity {
    pub fn word(self) -> &'static str {
        match self {
            Self::Error => "error",
            Self::Warning => "warning",
            Self::Note => "note",
        }
    }
}

/// Prints as `file:line:column: error: cause`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Problem {
    pub place: Place,
    pub severity: Severity,
    pub cause: String,
}

impl Problem {
    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Place { file, line, column } = &self.place;
        let severity = self.severity.word();
        write!(f, "{}:{line}:{column}: {severity}: {}", printable(file), printable(&self.cause))
    }
}

impl std::error::Error for Problem {}

/// Escapes control characters, so that a pack's text cannot steer a terminal.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for letter in text.chars() {
        if letter.is_control() { shown.extend(letter.escape_default()) } else { shown.push(letter) }
    }
    shown
}
