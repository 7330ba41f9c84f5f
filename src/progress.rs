//! A progress bar on standard error, for work that turns out to be slow.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

/// Work that ends sooner shows no bar.
const PATIENCE: Duration = Duration::from_millis(400);
const FRAME: Duration = Duration::from_millis(100);
const STEPS: u64 = 1000;

/// What the bar shows.
pub struct Status {
    /// From 0 to 1, or `None` when the end is not known.
    pub done: Option<f64>,
    pub text: String,
}

/// Shows progress while it lives, if standard error is a terminal, and then leaves no trace.
pub struct Bar(Option<(Sender<()>, JoinHandle<()>)>);

impl Bar {
    /// `status` is asked before each frame, from another thread.
    pub fn start(status: impl Fn() -> Status + Send + 'static) -> Self {
        if !io::stderr().is_terminal() {
            return Self(None);
        }
        let (alive, ended) = mpsc::channel();
        let painter = thread::Builder::new().spawn(move || paint(&ended, status));
        Self(painter.ok().map(|painter| (alive, painter)))
    }
}

impl Drop for Bar {
    fn drop(&mut self) {
        if let Some((alive, painter)) = self.0.take() {
            drop(alive);
            // A bar that failed must not cost the answer.
            let _ = painter.join();
        }
    }
}

fn paint(ended: &Receiver<()>, status: impl Fn() -> Status) {
    let goes_on = |wait| ended.recv_timeout(wait) == Err(RecvTimeoutError::Timeout);
    if !goes_on(PATIENCE) {
        return;
    }
    let bar = ProgressBar::new(STEPS);
    loop {
        let Status { done, text } = status();
        bar.set_style(style(done.is_some()));
        bar.update(|state| state.set_pos((done.unwrap_or(0.0) * STEPS as f64) as u64));
        bar.set_message(text);
        if !goes_on(FRAME) {
            break;
        }
    }
    bar.finish_and_clear();
}

fn style(has_end: bool) -> ProgressStyle {
    let template = if has_end {
        "{bar:20} {msg}"
    } else {
        "{spinner} {msg}"
    };
    ProgressStyle::with_template(template).expect("both templates are valid")
}
