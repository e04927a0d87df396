//! The container of both formats: a line that names the format and its version, and then lines of
//! JSON, [packed](crate::packing) if they are long, each behind a checksum of itself and of all before it.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;
use serde::Serialize;
use serde::de::DeserializeOwned;
use waydown_content::{FileError, read_file};
use waydown_rules::record::FORMAT;
use xxhash_rust::xxh3::xxh3_64_with_seed;

use crate::{Cause, packing, problem_report};

/// Bytes in a save or a replay, once it is unpacked. The fullest level that a pack may have needs over 500 MiB.
pub const LARGEST_FILE: u64 = 2 << 30;

/// Enough bytes for any first line.
const FIRST_LINE: u64 = 64;
/// The digits that begin each later line, and their space.
const CHECKSUM: usize = 17;
const ZIP_MARK: &[u8] = b"PK\x03\x04";

/// What the first line calls the file.
pub type Noun = &'static str;

/// The checksum so far.
#[derive(Clone, Copy)]
pub struct Seal(u64);

impl Seal {
    pub fn begin(noun: Noun, out: &mut Vec<u8>) -> Self {
        out.extend(format!("waydown-{noun} {FORMAT}\n").bytes());
        Self(FORMAT.into())
    }

    pub fn add(&mut self, value: &impl Serialize, out: &mut Vec<u8>) {
        let text = packing::pack(serde_json::to_vec(value).expect("the state has only text keys"));
        self.0 = xxh3_64_with_seed(&text, self.0);
        out.extend(format!("{:016x} ", self.0).bytes().chain(text).chain([b'\n']));
    }
}

#[derive(Clone)]
pub struct Lines<'a> {
    /// What follows the last good line.
    pub rest: &'a [u8],
    pub seal: Seal,
    /// The version of the format that the file is in.
    pub format: u32,
    number: usize,
}

impl<'a> Lines<'a> {
    pub fn open(noun: Noun, bytes: &'a [u8]) -> Result<Self, Cause> {
        let (line, rest) = first_line(bytes).unwrap_or_default();
        let version = str::from_utf8(line).ok().and_then(|line| {
            line.strip_prefix("waydown-")?
                .strip_prefix(noun)?
                .strip_prefix(' ')?
                .parse::<u32>()
                .ok()
        });
        match version {
            None | Some(0) => Err(Cause::Foreign(noun)),
            Some(version) if version > FORMAT => Err(Cause::Newer(format!("format {version}"))),
            Some(_) if unpacked_size(bytes) > LARGEST_FILE => {
                Err(FileError::TooLarge(LARGEST_FILE).into())
            }
            Some(version) => {
                Ok(Self { rest, seal: Seal(version.into()), format: version, number: 1 })
            }
        }
    }

    pub fn damage(&self, cause: impl ToString) -> Cause {
        Cause::Damaged { line: self.number + 1, cause: cause.to_string() }
    }

    /// Nothing is parsed until its checksum holds.
    pub fn read<T: DeserializeOwned>(&mut self) -> Result<T, Cause> {
        let (line, rest) = first_line(self.rest).ok_or_else(|| self.damage("it is cut short"))?;
        let (written, text) = line.split_at_checked(CHECKSUM).unwrap_or_default();
        let sum = xxh3_64_with_seed(text, self.seal.0);
        if written != format!("{sum:016x} ").as_bytes() {
            return Err(self.damage("its checksum does not match"));
        }
        let json = packing::unpack(text).map_err(|cause| self.damage(cause))?;
        let value = serde_json::from_slice(&json).map_err(|cause| self.damage(cause))?;
        (self.rest, self.seal, self.number) = (rest, Seal(sum), self.number + 1);
        Ok(value)
    }
}

/// A file that went through a tool that writes CRLF still reads.
fn first_line(bytes: &[u8]) -> Option<(&[u8], &[u8])> {
    let (line, rest) = bytes.split_at(bytes.iter().position(|&it| it == b'\n')?);
    Some((line.strip_suffix(b"\r").unwrap_or(line), &rest[1..]))
}

/// A file of another sort is refused by its first line, before the rest takes up memory. A
/// problem report stands for the file in it.
pub fn read(noun: Noun, path: &Path) -> Result<Vec<u8>, Cause> {
    if path.is_file() {
        let mut start = Vec::new();
        let read = File::open(path).and_then(|it| it.take(FIRST_LINE).read_to_end(&mut start));
        read.map_err(FileError::from)?;
        if start.starts_with(ZIP_MARK) {
            return problem_report::read(noun, path);
        }
        Lines::open(noun, &start)?;
    }
    Ok(read_file(path, LARGEST_FILE)?)
}

/// What these lines would take if none were packed.
pub fn unpacked_size(lines: &[u8]) -> u64 {
    let size = |line: &[u8]| match line.split_at_checked(CHECKSUM) {
        Some((_, text)) => packing::unpacked_length(text).saturating_add(CHECKSUM as u64),
        None => line.len() as u64,
    };
    lines.split_inclusive(|&it| it == b'\n').map(size).fold(0, u64::saturating_add)
}

/// Refuses to write what could not be read back.
pub fn check_size(bytes: u64) -> io::Result<()> {
    if bytes > LARGEST_FILE {
        let (size, limit) = (bytes >> 20, LARGEST_FILE >> 20);
        return Err(io::Error::other(format!("it would be {size} MiB, past the limit of {limit}")));
    }
    Ok(())
}

/// Makes the names in a folder last through a loss of power. Windows has no such call.
pub fn sync_folder(folder: &Path) -> io::Result<()> {
    if cfg!(unix) { File::open(folder)?.sync_all() } else { Ok(()) }
}

/// Replaces a file that the user named, whole or not at all.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    check_size(unpacked_size(bytes))?;
    let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    if path.exists() && !path.is_file() {
        return Err(io::Error::other("it is not a plain file"));
    }
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(bytes)?;
    file.commit()
}
