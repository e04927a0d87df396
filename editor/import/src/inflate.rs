//! Decompressing data whose size is known beforehand.

use std::cmp::Ordering;
use std::io::Read;

/// Reads exactly `size` bytes. It stops one byte past that, so that a decompression bomb is cheap
/// to refuse.
pub fn exactly(reader: impl Read, size: usize) -> Result<Vec<u8>, String> {
    let mut bytes = Vec::new();
    let read = reader.take(size as u64 + 1).read_to_end(&mut bytes);
    match read.map_err(|cause| format!("cannot be decompressed ({cause})"))?.cmp(&size) {
        Ordering::Less => Err("holds less data than its size needs".into()),
        Ordering::Equal => Ok(bytes),
        Ordering::Greater => Err("holds more data than its size allows".into()),
    }
}
