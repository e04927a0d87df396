//! Work in the background, so that no frame waits for it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::thread;

use waydown_lab::{LabError, Progress};

use crate::document::EditError;

/// Starts jobs for one window.
#[derive(Clone)]
pub struct Jobs {
    wake: Arc<dyn Fn() + Send + Sync>,
    is_awaited: Arc<AtomicBool>,
}

/// Dropping it cancels it.
pub struct Job<T> {
    pub progress: Arc<Progress>,
    result: Receiver<Result<T, EditError>>,
    jobs: Jobs,
}

impl Jobs {
    /// `wake` is called, from another thread, when there is something new to show.
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self { wake: Arc::new(wake), is_awaited: Arc::default() }
    }

    /// For work that nobody waits for.
    pub fn unnoticed(&self) -> Self {
        Self { is_awaited: Arc::default(), ..self.clone() }
    }

    pub fn wake(&self) {
        (self.wake)();
    }

    pub fn start<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Progress) -> Result<T, EditError> + Send + 'static,
    ) -> Job<T> {
        self.start_quietly(work, |_| true)
    }

    /// As [`start`](Self::start), but a result wakes the window only if it `is_news`.
    pub fn start_quietly<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Progress) -> Result<T, EditError> + Send + 'static,
        is_news: impl FnOnce(&T) -> bool + Send + 'static,
    ) -> Job<T> {
        let ((outbox, result), progress) = (mpsc::channel(), Arc::<Progress>::default());
        let (shared, jobs) = (progress.clone(), self.clone());
        thread::spawn(move || {
            let result = work(&shared);
            let wakes = result.as_ref().ok().is_none_or(is_news);
            if outbox.send(result).is_ok() && wakes {
                jobs.wake();
            }
        });
        self.note_waiting();
        Job { progress, result, jobs: self.clone() }
    }

    /// Says that something on screen waits for work that is not done.
    pub fn note_waiting(&self) {
        self.is_awaited.store(true, Ordering::Relaxed);
    }

    /// Whether anything has waited since this was last asked.
    pub fn take_waiting(&self) -> bool {
        self.is_awaited.swap(false, Ordering::Relaxed)
    }
}

impl<T> Job<T> {
    /// `None` while it runs. It has only one result to give.
    pub fn poll(&self) -> Option<Result<T, EditError>> {
        match self.result.try_recv() {
            Ok(result) => Some(result),
            Err(TryRecvError::Disconnected) => Some(Err(EditError::Crashed)),
            Err(TryRecvError::Empty) => {
                self.jobs.note_waiting();
                None
            }
        }
    }

    /// Empties the slot once its job is over.
    pub fn take_result(slot: &mut Option<Self>) -> Option<Result<T, EditError>> {
        slot.as_ref()?.poll().inspect(|_| *slot = None)
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}

/// Something that is worked out again whenever its key changes. The last result stands meanwhile.
pub struct Latest<K, T> {
    running: Option<(K, Job<T>)>,
    done: Option<(K, Result<T, EditError>)>,
}

impl<K, T> Default for Latest<K, T> {
    fn default() -> Self {
        Self { running: None, done: None }
    }
}

impl<K: PartialEq, T: Send + 'static> Latest<K, T> {
    /// Only one job runs at a time, so quick changes cannot pile them up.
    pub fn update<W>(&mut self, jobs: &Jobs, key: K, prepare: impl FnOnce() -> W)
    where
        W: FnOnce(&Progress) -> Result<T, EditError> + Send + 'static,
    {
        if let Some((old, job)) = self.running.take() {
            if old != key {
                job.progress.cancel();
            }
            match job.poll() {
                None => {
                    self.running = Some((old, job));
                    return;
                }
                Some(Err(EditError::Lab(LabError::Cancelled))) => {}
                Some(result) => self.done = Some((old, result)),
            }
        }
        if self.done.as_ref().is_none_or(|(old, _)| *old != key) {
            self.running = Some((key, jobs.start(prepare())));
        }
    }

    pub fn result(&self) -> Option<&Result<T, EditError>> {
        self.done.as_ref().map(|(_, result)| result)
    }

    pub fn value(&self) -> Option<&T> {
        self.result()?.as_ref().ok()
    }

    /// Whether the result is that of the last key.
    pub fn is_current(&self) -> bool {
        self.running.is_none() && self.done.is_some()
    }
}
