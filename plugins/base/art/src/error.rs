//! What can go wrong, and where.

use std::fmt;
use std::path::{Path, PathBuf};

/// A problem with a file or folder.
#[derive(Debug)]
pub struct Error {
    path: PathBuf,
    line: Option<usize>,
    cause: String,
}

impl Error {
    pub fn new(path: &Path, cause: impl fmt::Display) -> Self {
        Self { path: path.to_owned(), line: None, cause: cause.to_string() }
    }

    pub fn on_line(path: &Path, line: usize, cause: impl fmt::Display) -> Self {
        Self { line: Some(line), ..Self::new(path, cause) }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.path.display())?;
        if let Some(line) = self.line {
            write!(f, ":{line}")?;
        }
        write!(f, ": error: {}", self.cause)
    }
}

impl std::error::Error for Error {}

/// What is wrong with one line of a drawing.
#[derive(Debug, PartialEq)]
pub enum Mistake {
    Expected { usage: &'static str, found: String },
    UnknownColour(char),
    UnknownPose(String),
    RepeatedPose(String),
    EmptyPose(String),
    RaggedRow { width: usize, expected: usize },
    Misnumbered { expected: usize },
    LateSize,
    OutOfFrame,
    NoRoomForOutline,
}

impl Mistake {
    pub fn expected(usage: &'static str, found: &str) -> Self {
        Self::Expected { usage, found: found.to_owned() }
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Expected { usage, found } => write!(f, "expected {usage}, found `{found}`"),
            Self::UnknownColour(letter) => {
                write!(f, "`{letter}` is not in the palette; add `colour {letter} RRGGBB` above")
            }
            Self::UnknownPose(name) => write!(f, "no pose `{name}` is drawn above"),
            Self::RepeatedPose(name) => write!(f, "there is already a pose `{name}`"),
            Self::EmptyPose(name) => write!(f, "pose `{name}` has no rows under it"),
            Self::RaggedRow { width, expected } => {
                write!(f, "this row is {width} wide, but the pose's first is {expected}")
            }
            Self::Misnumbered { expected } => write!(f, "this should be frame {expected}"),
            Self::LateSize => write!(f, "`size` must come before the first pose"),
            Self::OutOfFrame => write!(f, "some pixels fall outside the frame"),
            Self::NoRoomForOutline => {
                write!(f, "the picture touches the frame's edge, leaving no room for its outline")
            }
        }
    }
}
