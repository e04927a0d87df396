//! Both ends of the process that tries a library.

use std::env;
use std::ffi::OsString;
use std::io::{Read, Seek, SeekFrom};
use std::path::Path;
use std::process::{Command, ExitCode, Stdio};
use std::time::Duration;

use wait_timeout::ChildExt;

use super::open::open;
use crate::LibraryError;

const FLAG: &str = "--vet-library";
const TIME_LIMIT: Duration = Duration::from_secs(5);
/// What the child prints last. Its exit status is not enough, as the library could have called `exit`.
const PASSED: &str = "waydown-vet: passed";
const REFUSED: &str = "waydown-vet: refused: ";

pub fn serve() -> Option<ExitCode> {
    let arguments: Vec<OsString> = env::args_os().skip(1).collect();
    let [flag, path] = &arguments[..] else { return None };
    (flag == FLAG).then(|| {
        match open(Path::new(path)) {
            Ok(_) => println!("\n{PASSED}"),
            Err(cause) => println!("\n{REFUSED}{cause}"),
        }
        ExitCode::SUCCESS
    })
}

pub fn vet(program: &Path, library: &Path) -> Result<(), LibraryError> {
    // A file, since a chatty library could fill a pipe and so seem to hang.
    let mut output = tempfile::tempfile()?;
    let mut child = Command::new(program)
        .arg(FLAG)
        .arg(library)
        .stdin(Stdio::null())
        .stdout(output.try_clone()?)
        .stderr(Stdio::null())
        .spawn()?;
    let Some(status) = child.wait_timeout(TIME_LIMIT)? else {
        child.kill()?;
        child.wait()?;
        return Err(LibraryError::Hung(TIME_LIMIT.as_secs()));
    };
    let length = output.seek(SeekFrom::End(0))?;
    output.seek(SeekFrom::Start(length.saturating_sub(4096)))?;
    let mut tail = Vec::new();
    output.read_to_end(&mut tail)?;
    let tail = String::from_utf8_lossy(&tail);
    match tail.split_once(REFUSED) {
        Some((_, cause)) => Err(LibraryError::Refused(cause.trim().to_owned())),
        None if status.success() && tail.contains(PASSED) => Ok(()),
        None => Err(LibraryError::Crashed(status.to_string())),
    }
}
