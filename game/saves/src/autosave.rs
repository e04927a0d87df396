//! Keeping a run's save and replay up to date from another thread.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use waydown_content::Outcome;
use waydown_rules::Game;
use waydown_rules::record::{Entry, Recorder};

use crate::error::at;
use crate::replay::Appender;
use crate::{Error, RunFolder, Save};

/// Milliseconds from one save to the next, which leaves as long again for writing it.
const INTERVAL: f64 = 1000.0;
const RETRY: Duration = Duration::from_secs(1);

enum Job {
    Write(Vec<Entry>, Box<Save>),
    /// Asks whether all before it is on disk.
    Report(Sender<Result<(), Error>>),
}

pub struct Autosave {
    jobs: Sender<Job>,
    worker: JoinHandle<Result<(), Error>>,
    trouble: Arc<Mutex<Option<String>>>,
    last_sent: f64,
    path: PathBuf,
}

impl Autosave {
    pub fn start(folder: RunFolder) -> Self {
        let ((jobs, inbox), trouble) = (mpsc::channel(), Arc::default());
        let path = folder.save();
        let writer = Writer {
            folder,
            replay: None,
            entries: Vec::new(),
            save: None,
            trouble: Arc::clone(&trouble),
        };
        Self {
            jobs,
            worker: thread::spawn(move || writer.run(&inbox)),
            trouble,
            last_sent: f64::MIN,
            path,
        }
    }

    /// Call this on every frame, with milliseconds on a steady clock. It only ever takes a snapshot.
    pub fn keep_up(&mut self, game: &Game, recorder: &mut Recorder, now: f64) {
        let pending = recorder.pending();
        let is_urgent = game.world().outcome != Outcome::Playing
            || pending.iter().any(|it| matches!(it, Entry::Segment(_)));
        if !pending.is_empty() && (is_urgent || now - self.last_sent >= INTERVAL) {
            self.last_sent = now;
            // If the thread has died, `finish` says so.
            let _ = self.jobs.send(Job::Write(recorder.take(), Box::new(Save::of(game))));
        }
    }

    /// Saves whatever is left, and waits for the outcome. After a failure it keeps trying.
    pub fn flush(&mut self, game: &Game, recorder: &mut Recorder) -> Result<(), Error> {
        self.keep_up(game, recorder, f64::INFINITY);
        self.last_sent = f64::MIN;
        let (report, outcome) = mpsc::channel();
        let _ = self.jobs.send(Job::Report(report));
        let stopped = |_| at(&self.path)(std::io::Error::other("saving has stopped"));
        outcome.recv().map_err(stopped)?
    }

    /// The file that the run is saved in.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Why the last try failed, until one works.
    pub fn trouble(&self) -> Option<String> {
        self.trouble.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// Saves whatever is left, and waits until it is on disk.
    pub fn finish(mut self, game: &Game, recorder: &mut Recorder) -> Result<(), Error> {
        self.keep_up(game, recorder, f64::INFINITY);
        drop(self.jobs);
        self.worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }
}

struct Writer {
    folder: RunFolder,
    replay: Option<Appender>,
    /// What is still to be written.
    entries: Vec<Entry>,
    save: Option<Save>,
    trouble: Arc<Mutex<Option<String>>>,
}

impl Writer {
    fn run(mut self, inbox: &Receiver<Job>) -> Result<(), Error> {
        loop {
            let is_idle = self.entries.is_empty() && self.save.is_none();
            let first = inbox.recv_timeout(if is_idle { Duration::MAX } else { RETRY });
            let ends = matches!(first, Err(RecvTimeoutError::Disconnected));
            let mut report = None;
            for job in first.into_iter().chain(inbox.try_iter()) {
                match job {
                    Job::Write(entries, save) => {
                        self.entries.extend(entries);
                        self.save = Some(*save);
                    }
                    Job::Report(to) => report = Some(to),
                }
            }
            let is_done = !ends && self.entries.is_empty() && self.save.is_none();
            let written = if is_done { Ok(()) } else { self.write(ends) };
            if ends {
                return written;
            }
            *self.trouble.lock().unwrap_or_else(PoisonError::into_inner) =
                written.as_ref().err().map(|it| it.to_string());
            if let Some(report) = report {
                let _ = report.send(written);
            }
        }
    }

    /// The replay comes first, so that it never lacks a move that the save has. The save is written
    /// even if that fails, since it matters more.
    fn write(&mut self, ends: bool) -> Result<(), Error> {
        self.folder.claim()?;
        let recorded = self.record(ends);
        if let Some(save) = &self.save {
            self.folder.store(save)?;
            self.save = None;
        }
        recorded
    }

    fn record(&mut self, ends: bool) -> Result<(), Error> {
        let path = self.folder.replay();
        let replay = match &mut self.replay {
            Some(replay) => replay,
            none => none.insert(Appender::open(path.clone()).map_err(at(&path))?),
        };
        replay.append(&self.entries, ends).map_err(at(&path))?;
        self.entries.clear();
        Ok(())
    }
}
