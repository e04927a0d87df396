//! Printing JSON that is safe to show in a terminal.

use std::io::{self, Write};

/// JSON escapes only the first 32 control characters, and a terminal may obey the rest.
pub fn print_json(out: &mut impl Write, json: serde_json::Result<String>) -> io::Result<()> {
    for part in json?.split_inclusive(|it| it != '\n' && char::is_control(it)) {
        match part.char_indices().next_back().filter(|(_, it)| it.is_control()) {
            Some((end, control)) => write!(out, "{}\\u{:04x}", &part[..end], control as u32)?,
            None => out.write_all(part.as_bytes())?,
        }
    }
    writeln!(out)
}
