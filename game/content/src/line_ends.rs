//! Text with its line ends made alike, so that a checkout or an editor cannot change a pack's hash.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

/// The same text in the same encoding, with each CRLF or lone CR as LF.
pub fn as_lf(bytes: &[u8]) -> Cow<'_, [u8]> {
    if !bytes.contains(&b'\r') {
        return bytes.into();
    }
    let (cr, lf): (&[u8], &[u8]) = match Encoding::for_bom(bytes) {
        Some((encoding, _)) if encoding == UTF_16LE => (b"\r\0", b"\n\0"),
        Some((encoding, _)) if encoding == UTF_16BE => (b"\0\r", b"\0\n"),
        _ => (b"\r", b"\n"),
    };
    let (mut plain, mut follows_cr) = (Vec::with_capacity(bytes.len()), false);
    for unit in bytes.chunks(cr.len()) {
        if unit == cr {
            plain.extend(lf);
        } else if !(follows_cr && unit == lf) {
            plain.extend(unit);
        }
        follows_cr = unit == cr;
    }
    plain.into()
}
