//! A replay's file. It only ever grows at the end, so recording a turn costs the same however long
//! the run is.

use std::fs::{self, File};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use waydown_content::{FileError, read_file};
use waydown_rules::record::{Entry, FORMAT, Move, Segment};

use crate::author::Author;
use crate::error::at;
use crate::runs::free_name;
use crate::sealed::{self, LARGEST_FILE, Lines, Noun, Seal};
use crate::version1::{self, OldSegment};
use crate::{Cause, Error};

const NOUN: Noun = "replay";
/// Unpacked bytes after which a run's replay goes on in a new file.
pub(crate) const LONG_FILE: u64 = 256 << 20;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Line<S> {
    Segment(S),
    /// Words as `script` takes them, and the fingerprint after each.
    Moves {
        words: String,
        hashes: Vec<u32>,
    },
    /// Recording stopped here on purpose. A resumed run goes on after it.
    End,
}

/// The next line, in today's format.
fn next_line(lines: &mut Lines) -> Result<Line<Segment>, Cause> {
    if lines.format != version1::FORMAT {
        return lines.read();
    }
    Ok(match lines.read::<Line<OldSegment>>()? {
        Line::Segment(segment) => Line::Segment(segment.into()),
        Line::Moves { words, hashes } => Line::Moves { words, hashes },
        Line::End => Line::End,
    })
}

pub struct Replay {
    /// Never empty.
    pub(crate) segments: Vec<(Segment, Vec<Move>)>,
    /// Why the file could not be read to a proper end. What came before is whole.
    pub damage: Option<Cause>,
}

impl Replay {
    pub fn read(path: &Path) -> Result<Self, Error> {
        Self::decode(&sealed::read(NOUN, path).map_err(at(path))?).map_err(at(path))
    }

    pub fn decode(bytes: &[u8]) -> Result<Self, Cause> {
        let (mut lines, mut segments) = (Lines::open(NOUN, bytes)?, Vec::new());
        let read = loop {
            let line = lines.clone();
            match Self::read_line(&mut lines, &mut segments) {
                Ok(true) if lines.rest.trim_ascii().is_empty() => break Ok(()),
                Ok(_) => {}
                Err(cause) => break Self::check_author(line, &segments).and(Err(cause)),
            }
        };
        if segments.is_empty() {
            return Err(read.err().unwrap_or(lines.damage("it holds no game")));
        }
        Ok(Self { segments, damage: read.err() })
    }

    pub fn encode(entries: &[Entry]) -> Vec<u8> {
        let mut bytes = Vec::new();
        add(&mut Seal::begin(NOUN, &mut bytes), entries, true, &mut bytes);
        bytes
    }

    pub fn write(path: &Path, entries: &[Entry]) -> Result<(), Error> {
        sealed::replace(path, &Self::encode(entries)).map_err(at(path))
    }

    /// A line that is whole but unreadable is no damage, if a newer game wrote it.
    fn check_author(mut line: Lines, before: &[(Segment, Vec<Move>)]) -> Result<(), Cause> {
        let author = match line.clone().read() {
            Ok(Line::<Author>::Segment(author)) => Some(author),
            _ if line.read::<IgnoredAny>().is_err() => None,
            _ => before.last().map(|(segment, _)| Author { game: segment.game.clone() }),
        };
        author.map_or(Ok(()), Author::refuse_if_newer)
    }

    /// Returns whether the line was an end.
    fn read_line(
        lines: &mut Lines,
        segments: &mut Vec<(Segment, Vec<Move>)>,
    ) -> Result<bool, Cause> {
        match next_line(lines)? {
            Line::End => return Ok(true),
            Line::Segment(segment) => segments.push((segment, Vec::new())),
            Line::Moves { words, hashes } => {
                let (_, moves) = segments
                    .last_mut()
                    .ok_or_else(|| lines.damage("moves come before any game"))?;
                for (word, hash) in words.split(' ').zip(hashes) {
                    moves.push((word.parse().map_err(|cause| lines.damage(cause))?, hash));
                }
            }
        }
        Ok(false)
    }
}

fn add(seal: &mut Seal, entries: &[Entry], ends: bool, out: &mut Vec<u8>) {
    let as_move = |entry: &Entry| {
        if let Entry::Move((command, hash)) = entry {
            Some((command.to_string(), *hash))
        } else {
            None
        }
    };
    for run in entries.chunk_by(|a, b| matches!((a, b), (Entry::Move(_), Entry::Move(_)))) {
        let (words, hashes): (Vec<String>, _) = run.iter().filter_map(as_move).unzip();
        let line = match &run[0] {
            Entry::Segment(segment) => Line::Segment(segment),
            Entry::Move(_) => Line::Moves { words: words.join(" "), hashes },
        };
        seal.add(&line, out);
    }
    if ends {
        seal.add(&Line::<()>::End, out);
    }
}

/// A copy of a replay that is still being written, with an end, so that it does not read as cut short.
pub(crate) fn ended(mut bytes: Vec<u8>) -> Vec<u8> {
    let seal = Lines::open(NOUN, &bytes).ok().and_then(|mut lines| {
        while lines.read::<IgnoredAny>().is_ok() {}
        lines.rest.is_empty().then_some(lines.seal)
    });
    if let Some(mut seal) = seal {
        seal.add(&Line::<()>::End, &mut bytes);
    }
    bytes
}

/// Every line that can be read, in today's format.
fn migrated(mut lines: Lines) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut seal = Seal::begin(NOUN, &mut bytes);
    while let Ok(line) = next_line(&mut lines) {
        seal.add(&line, &mut bytes);
    }
    bytes
}

/// Adds to a run's replay.
pub(crate) struct Appender {
    path: PathBuf,
    pub whole: Option<WholeLines>,
}

/// All of a file that is to be kept.
#[derive(Clone, Copy)]
pub(crate) struct WholeLines {
    length: u64,
    pub unpacked: u64,
    /// The checksum after them.
    seal: Seal,
}

impl Appender {
    /// A line that a crash tore is written over. A file with any other damage is kept aside first,
    /// and so is one in an older format, which is then written anew in today's.
    pub fn open(path: PathBuf) -> io::Result<Self> {
        let bytes = match read_file(&path, LARGEST_FILE) {
            Err(FileError::Missing) => Vec::new(),
            other => other.map_err(io::Error::other)?,
        };
        let mut lines = Lines::open(NOUN, &bytes).ok();
        if let Some(old) = lines.take_if(|it| it.format != FORMAT) {
            sealed::replace(&free_name(&path, "original"), &bytes)?;
            sealed::replace(&path, &migrated(old))?;
            return Self::open(path);
        }
        let whole = lines.map(|mut lines| {
            while lines.read::<IgnoredAny>().is_ok() {}
            let whole = &bytes[..bytes.len() - lines.rest.len()];
            WholeLines {
                length: whole.len() as u64,
                unpacked: sealed::unpacked_size(whole),
                seal: lines.seal,
            }
        });
        if bytes[whole.map_or(0, |it| it.length as usize)..].contains(&b'\n') {
            sealed::replace(&free_name(&path, "damaged"), &bytes)?;
        }
        Ok(Self { path, whole })
    }

    /// After a failure, the same entries can be tried again.
    pub fn append(&mut self, entries: &[Entry], ends: bool) -> io::Result<()> {
        // A very long run goes on in a new file, which must begin with a snapshot.
        let segment = entries.iter().position(|it| matches!(it, Entry::Segment(_)));
        let (moves, rest) = entries.split_at(segment.unwrap_or(0));
        if segment.is_some() && self.whole.is_some_and(|it| it.unpacked > LONG_FILE) {
            self.write(moves, true)?;
            fs::rename(&self.path, free_name(&self.path, "earlier"))?;
            self.whole = None;
        }
        self.whole = Some(self.write(if self.whole.is_some() { entries } else { rest }, ends)?);
        Ok(())
    }

    /// Writes after the whole lines, and returns them as they then are.
    fn write(&self, entries: &[Entry], ends: bool) -> io::Result<WholeLines> {
        let mut bytes = Vec::new();
        let begin = || WholeLines { length: 0, unpacked: 0, seal: Seal::begin(NOUN, &mut bytes) };
        let WholeLines { length, unpacked, mut seal } = self.whole.unwrap_or_else(begin);
        add(&mut seal, entries, ends, &mut bytes);
        let unpacked = unpacked + sealed::unpacked_size(&bytes);
        sealed::check_size(unpacked)?;
        let mut file = File::options().write(true).create(true).truncate(false).open(&self.path)?;
        file.set_len(length)?;
        file.seek(SeekFrom::End(0))?;
        file.write_all(&bytes)?;
        file.sync_data()?;
        Ok(WholeLines { length: length + bytes.len() as u64, unpacked, seal })
    }
}
