//! Long JSON, compressed: its length, a space, and its zlib stream in Base64. A file so stays lines
//! of text, which can be appended to and survive a change of line ends.

use std::borrow::Cow;
use std::io::{self, Read};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use flate2::Compression;
use flate2::read::{ZlibDecoder, ZlibEncoder};

/// Bytes of JSON that are left as they are.
const SHORT: usize = 1024;

pub fn pack(json: Vec<u8>) -> Vec<u8> {
    if json.len() <= SHORT {
        return json;
    }
    let mut stream = Vec::new();
    let read = ZlibEncoder::new(&json[..], Compression::default()).read_to_end(&mut stream);
    read.expect("reading from memory cannot fail");
    format!("{} {}", json.len(), BASE64_STANDARD.encode(stream)).into_bytes()
}

/// The length and the Base64, unless it is plain JSON. No line's JSON is a bare number.
fn parts(text: &[u8]) -> Option<(u64, &[u8])> {
    let (digits, rest) = text.split_at(text.iter().position(|it| !it.is_ascii_digit())?);
    Some((str::from_utf8(digits).ok()?.parse().ok()?, rest.strip_prefix(b" ")?))
}

/// How many bytes [`unpack`] gives at most.
pub fn unpacked_length(text: &[u8]) -> u64 {
    parts(text).map_or(text.len() as u64, |(length, _)| length)
}

pub fn unpack(text: &[u8]) -> io::Result<Cow<'_, [u8]>> {
    let Some((length, base64)) = parts(text) else { return Ok(text.into()) };
    let (stream, mut json) =
        (BASE64_STANDARD.decode(base64).map_err(io::Error::other)?, Vec::new());
    ZlibDecoder::new(&stream[..]).take(length).read_to_end(&mut json)?;
    Ok(json.into())
}
