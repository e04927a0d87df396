//! The tiles of a layer, in any of Tiled's encodings.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use flate2::bufread::{GzDecoder, ZlibDecoder};
use ruzstd::decoding::StreamingDecoder;

use super::element::Element;
use crate::inflate;
use crate::notes::shortened;

/// Zstandard buffers a whole window before giving any output, so the window needs its own limit.
/// This is twice the size of the largest layer.
const ZSTD_WINDOW_BYTES: u64 = 8 << 20;

/// Exactly `count` tile ids, with their flags. `holder` is `data` itself, or one of its chunks.
pub fn decode(data: Element, holder: Element, count: usize) -> Result<Vec<u32>, String> {
    let number = |text: &str| {
        text.trim()
            .parse()
            .map_err(|_| format!("has `{}` in place of a tile", shortened(text.trim())))
    };
    let ids: Vec<u32> = match data.get("encoding") {
        None => holder
            .all("tile")
            .map(|it| it.get("gid").map_or(Ok(0), number))
            .collect::<Result<_, _>>()?,
        Some("csv") => holder
            .text()
            .trim()
            .split_terminator(',')
            .take(count + 1)
            .map(number)
            .collect::<Result<_, _>>()?,
        Some("base64") => {
            let bytes =
                unpack(holder.text(), data.get("compression").unwrap_or_default(), count * 4)?;
            bytes.as_chunks().0.iter().map(|it| u32::from_le_bytes(*it)).collect()
        }
        Some(other) => return Err(format!("has the unknown encoding `{}`", shortened(other))),
    };
    if ids.len() == count {
        Ok(ids)
    } else {
        Err(format!("does not have the {count} tiles that its size needs"))
    }
}

fn unpack(text: &str, compression: &str, size: usize) -> Result<Vec<u8>, String> {
    let letters: String = text.split_ascii_whitespace().collect();
    let packed = BASE64_STANDARD.decode(letters).map_err(|_| "is not valid Base64")?;
    match compression {
        "" => inflate::exactly(&packed[..], size),
        "zlib" => inflate::exactly(ZlibDecoder::new(&packed[..]), size),
        "gzip" => inflate::exactly(GzDecoder::new(&packed[..]), size),
        "zstd" => StreamingDecoder::new_with_max_window_size(&packed[..], ZSTD_WINDOW_BYTES)
            .map_err(|cause| format!("cannot be decompressed ({cause})"))
            .and_then(|decoder| inflate::exactly(decoder, size)),
        other => Err(format!("has the unknown compression `{}`", shortened(other))),
    }
}
