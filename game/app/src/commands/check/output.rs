//! What the child of `check` writes: verdicts, and between them whatever plugins print.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};
use waydown_content::printable;

/// Starts each line that the child reports on, since a plugin may print lines too.
const PREFIX: &[u8] = b"waydown-trial: ";
const LONGEST_LINE: u64 = 2000;
/// For each trial. Twice as many if the rest are panics.
const LINES_SHOWN: usize = 100;

#[derive(Default, Serialize, Deserialize)]
pub struct Verdict {
    pub errors: usize,
    /// Ready to print.
    pub text: String,
}

impl Verdict {
    pub fn send(&self, out: &mut impl Write) -> io::Result<()> {
        waydown_host::flush_prints();
        out.write_all(&[b"\n", PREFIX].concat())?;
        writeln!(out, "{}", serde_json::json!(self))?;
        out.flush()
    }
}

enum Line {
    Verdict(Verdict),
    Printed(String),
}

pub struct Output {
    lines: Receiver<Line>,
    /// Each once, since a trial plays the same fight several times.
    printed: Vec<String>,
    has_more: bool,
}

impl Output {
    pub fn read(pipe: impl Read + Send + 'static) -> Self {
        let (sender, lines) = mpsc::sync_channel(1024);
        thread::spawn(move || {
            let mut pipe = BufReader::new(pipe);
            std::iter::from_fn(|| read_line(&mut pipe)).try_for_each(|it| sender.send(it))
        });
        Self { lines, printed: Vec::new(), has_more: false }
    }

    pub fn next_verdict(&mut self, limit: Duration) -> Result<Verdict, RecvTimeoutError> {
        let deadline = Instant::now() + limit;
        loop {
            let left = deadline.checked_duration_since(Instant::now());
            match self.lines.recv_timeout(left.ok_or(RecvTimeoutError::Timeout)?)? {
                Line::Verdict(verdict) => return Ok(verdict),
                Line::Printed(line) if line.is_empty() || self.printed.contains(&line) => {}
                Line::Printed(line) => {
                    let room = LINES_SHOWN * if line.contains("panicked at") { 2 } else { 1 };
                    if self.printed.len() < room {
                        self.printed.push(line)
                    } else {
                        self.has_more = true
                    }
                }
            }
        }
    }

    /// What has been printed since the last call, indented. It is empty if there was nothing.
    pub fn take_printed(&mut self) -> String {
        let more = std::mem::take(&mut self.has_more).then(|| "(and more)".to_owned());
        self.printed.drain(..).chain(more).map(|it| format!("    {}\n", printable(&it))).collect()
    }
}

fn read_line(pipe: &mut impl BufRead) -> Option<Line> {
    let mut line = Vec::new();
    pipe.take(LONGEST_LINE).read_until(b'\n', &mut line).ok().filter(|&it| it > 0)?;
    if line.starts_with(PREFIX) && !line.ends_with(b"\n") {
        pipe.read_until(b'\n', &mut line).ok()?;
    }
    let verdict = line.strip_prefix(PREFIX).and_then(|it| serde_json::from_slice(it).ok());
    Some(verdict.map_or_else(
        || Line::Printed(String::from_utf8_lossy(&line).trim_end().into()),
        Line::Verdict,
    ))
}
