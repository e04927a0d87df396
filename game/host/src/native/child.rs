//! Both ends of the process that tries a library.

use std::ffi::OsString;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;
use std::process::{Command, ExitCode, ExitStatus, Stdio};
use std::time::Duration;
use std::{env, fs};

use wait_timeout::ChildExt;

use super::copy::PrivateCopy;
use super::open::open;
use super::verdict::Verdict;

const FLAG: &str = "--vet-library";
pub const TIME_LIMIT: Duration = Duration::from_secs(5);
/// How much of what a failed library printed goes into the message.
const LAST_BYTES: u64 = 400;

/// The verdict goes into a file. The exit status is not enough, as the library could call `exit`.
pub fn serve() -> Option<ExitCode> {
    let arguments: Vec<OsString> = env::args_os().skip(1).collect();
    let [flag, library, answer] = &arguments[..] else { return None };
    (flag == FLAG).then(|| {
        let verdict = match open(Path::new(library), Path::new(library)) {
            Ok(library) => Verdict::passed(&library),
            Err(cause) => Verdict::Refused(cause.to_string()),
        };
        let written = serde_json::to_vec(&verdict).is_ok_and(|it| fs::write(answer, it).is_ok());
        if written { ExitCode::SUCCESS } else { ExitCode::FAILURE }
    })
}

#[cfg(unix)]
pub fn command(program: &Path) -> Command {
    Command::new(program)
}

/// Where there is no console to share, Windows would open one for the child.
#[cfg(windows)]
pub fn command(program: &Path) -> Command {
    use std::os::windows::io::AsRawHandle;
    use std::os::windows::process::CommandExt;
    const CREATE_NO_WINDOW: u32 = 0x0800_0000;
    let mut command = Command::new(program);
    if io::stderr().as_raw_handle().is_null() {
        command.creation_flags(CREATE_NO_WINDOW);
    }
    command
}

pub fn vet(mut program: Command, copy: &PrivateCopy) -> io::Result<Verdict> {
    let answer = copy.folder.path().join("verdict");
    // A file, since a chatty library could fill a pipe and so seem to hang.
    let mut output = tempfile::tempfile_in(copy.folder.path())?;
    let mut child = program
        .arg(FLAG)
        .args([&copy.library, &answer])
        .env("RUST_BACKTRACE", "0")
        .stdin(Stdio::null())
        .stdout(output.try_clone()?)
        .stderr(output.try_clone()?)
        .spawn()?;
    let Some(status) = child.wait_timeout(TIME_LIMIT)? else {
        child.kill()?;
        child.wait()?;
        return Ok(Verdict::Hung(1));
    };
    let verdict = fs::read(answer).ok().and_then(|it| serde_json::from_slice(&it).ok());
    Ok(match verdict {
        Some(Verdict::Refused(cause)) => Verdict::Refused(cause + &last_words(&mut output)?),
        Some(verdict) if status.success() => verdict,
        _ if was_stopped(status) => {
            return Err(io::Error::other(format!("it was stopped ({status})")));
        }
        _ => Verdict::Crashed(format!("{status}{}", last_words(&mut output)?)),
    })
}

/// Whether it was ended from outside, which says nothing about the library.
#[cfg(unix)]
fn was_stopped(status: ExitStatus) -> bool {
    use std::os::unix::process::ExitStatusExt;
    matches!(status.signal(), Some(libc::SIGHUP | libc::SIGINT | libc::SIGKILL | libc::SIGTERM))
}

#[cfg(windows)]
fn was_stopped(status: ExitStatus) -> bool {
    const CONTROL_C_EXIT: u32 = 0xC000_013A;
    status.code() == Some(CONTROL_C_EXIT as i32)
}

fn last_words(output: &mut fs::File) -> io::Result<String> {
    let length = output.seek(SeekFrom::End(0))?;
    output.seek(SeekFrom::Start(length.saturating_sub(LAST_BYTES)))?;
    let mut tail = Vec::new();
    output.take(LAST_BYTES).read_to_end(&mut tail)?;
    let words = String::from_utf8_lossy(&tail).split_whitespace().collect::<Vec<_>>().join(" ");
    Ok(if words.is_empty() { words } else { format!("; it printed: {words}") })
}
