//! A progress bar on standard error, for work that turns out to be slow.

use std::env;
use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use console::Term;

/// Work that ends sooner shows no bar.
const PATIENCE: Duration = Duration::from_millis(400);
const FRAME: Duration = Duration::from_millis(100);
const WIDTH: usize = 16;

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
        if !io::stderr().is_terminal() || env::var_os("TERM").is_some_and(|term| term == "dumb") {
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
    let term = Term::buffered_stderr();
    // A terminal that cannot be written to just shows no bar.
    for frame in 0.. {
        // The terminal's own "^C" must fit too: a line that wraps cannot be erased.
        let room = usize::from(term.size().1).saturating_sub("^C ".len());
        let line = line(&status(), frame);
        let line = console::truncate_str(&line, room, "");
        let _ = term
            .clear_line()
            .and_then(|()| term.write_str(&line))
            .and_then(|()| term.flush());
        if !goes_on(FRAME) {
            break;
        }
    }
    let _ = term.clear_line().and_then(|()| term.flush());
}

fn line(Status { done, text }: &Status, frame: usize) -> String {
    let filled = match done {
        Some(done) => 0..(done * WIDTH as f64) as usize,
        None => frame % WIDTH..frame % WIDTH + 1,
    };
    let cell = |index| {
        if filled.contains(&index) {
            '█'
        } else {
            '░'
        }
    };
    format!("{} {text}", (0..WIDTH).map(cell).collect::<String>())
}
