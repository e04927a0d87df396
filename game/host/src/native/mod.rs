//! Loading a dynamic library, after a child process has tried it. Whether it may run at all is
//! decided before it comes here.

mod child;
mod code;
mod copy;
mod diagnosis;
mod needs;
mod open;
mod verdict;

use std::collections::BTreeMap;
use std::env;
use std::path::{self, PathBuf};
use std::process::{Command, ExitCode};
use std::sync::{Mutex, MutexGuard, PoisonError};

pub use code::Code;
use copy::PrivateCopy;
use verdict::{Outline, Verdict};

use crate::home::program_path;
use crate::{Home, Library, LibraryError};

/// By content. Packs are loaded again after each edit, and a library is never unloaded.
static PASSED: Mutex<BTreeMap<u128, Outline>> = Mutex::new(BTreeMap::new());
static LOADED: Mutex<BTreeMap<u128, Library>> = Mutex::new(BTreeMap::new());

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Tries each library in a child process, since a damaged one can kill whoever opens it.
#[derive(Clone)]
pub struct Vetter {
    /// A program whose `main` calls [`Vetter::serve`] first.
    pub program: PathBuf,
    /// Where verdicts and private copies are kept.
    home: Option<Home>,
    recalls: bool,
}

impl Vetter {
    pub fn new(program: impl Into<PathBuf>) -> Self {
        Self { program: program.into(), home: None, recalls: true }
    }

    pub fn this_program() -> Self {
        Self::new(
            program_path().map_or_else(|| env::args_os().next().unwrap_or_default(), Into::into),
        )
    }

    /// Keeps verdicts by content, so that no later start waits for the same library.
    pub fn remembering_in(self, home: &Home) -> Self {
        Self { home: Some(home.clone()), ..self }
    }

    /// Tries every library again, and keeps the new verdicts.
    pub fn afresh(self) -> Self {
        Self { recalls: false, ..self }
    }

    pub(crate) fn recalling(self) -> Self {
        Self { recalls: true, ..self }
    }

    /// If this process was started to vet a library, does that and gives the code to exit with.
    pub fn serve() -> Option<ExitCode> {
        child::serve()
    }

    /// Starts the program. On Linux that is this very build, even once its file has been replaced.
    pub fn command(&self) -> Command {
        let is_this = cfg!(target_os = "linux") && program_path() == Some(&self.program);
        child::command(if is_this { "/proc/self/exe".as_ref() } else { &self.program })
    }

    pub(crate) fn load(&self, code: &Code) -> Result<Library, LibraryError> {
        if let Some(library) = locked(&LOADED).get(&code.hash) {
            return Ok(library.clone());
        }
        self.vet(code)?;
        let copy = PrivateCopy::of(code, self.home.as_ref())?;
        let mut library = open::open(&copy.library, &path::absolute(&code.label)?)?;
        library.hash = Some(code.hash);
        Ok(locked(&LOADED).entry(code.hash).or_insert(library).clone())
    }

    /// Tells which pack is inside a library, without loading it into this process.
    pub(crate) fn vet(&self, code: &Code) -> Result<Outline, LibraryError> {
        if let Some(outline) = locked(&PASSED).get(&code.hash) {
            return Ok(outline.clone());
        }
        let home = self.home.as_ref();
        let (verdict, is_recalled) = match home.and_then(|it| Verdict::recall(it, code.hash)) {
            Some((verdict, true)) if self.recalls => (verdict, true),
            last => {
                let mut verdict = child::vet(self.command(), &PrivateCopy::of(code, home)?)?;
                if let (Verdict::Hung(times), Some((Verdict::Hung(before), _))) =
                    (&mut verdict, last)
                {
                    *times = before.saturating_add(1);
                }
                if let Some(home) = home {
                    verdict.keep(home, code.hash);
                }
                (verdict, false)
            }
        };
        let fault = match verdict {
            Verdict::Passed(outline) => {
                return Ok(locked(&PASSED).entry(code.hash).or_insert(outline).clone());
            }
            Verdict::Refused(cause) => LibraryError::Refused(cause),
            Verdict::Crashed(cause) => LibraryError::Crashed(cause),
            Verdict::Hung(_) => LibraryError::Hung(child::TIME_LIMIT.as_secs()),
        };
        Err(match is_recalled {
            true => LibraryError::Refused(format!("{fault}; `waydown check` tries it again")),
            false => fault,
        })
    }
}
