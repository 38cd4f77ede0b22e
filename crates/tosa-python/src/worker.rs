//! Running a session's call without the GIL, so that other threads go on and Ctrl-C works.
//!
//! Python handles signals only on its main thread, and only when asked. So the call runs on another
//! thread, while the caller waits and asks. That thread also has the stack that the limits on nesting
//! assume, which one of Python's may not.

use std::ffi::CString;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, mpsc};
use std::time::Duration;
use std::{panic, thread};

use pyo3::prelude::*;
use tosa_opt::ir::threads::STACK_BYTES;
use tosa_opt::{Options, Report, Session, Sink};

use crate::errors::{self, ModelWarning};

const POLL_INTERVAL: Duration = Duration::from_millis(20);
/// How long an interrupted call gets to clean up. After that it is left to end by itself.
const GRACE: Duration = Duration::from_millis(500);

/// What a call has to say, kept until the caller has the GIL again.
#[derive(Default)]
pub struct Messages {
    warnings: Vec<Report>,
    text: Vec<u8>,
    interrupted: Arc<AtomicBool>,
}

impl Sink for Messages {
    fn diagnostics(&mut self, reports: Vec<Report>) {
        self.warnings.extend(reports);
    }

    fn text(&mut self, text: &[u8]) {
        self.text.extend_from_slice(text);
    }

    fn is_interrupted(&self) -> bool {
        self.interrupted.load(Relaxed)
    }
}

impl Messages {
    fn deliver(self, py: Python<'_>) -> PyResult<()> {
        if !self.text.is_empty() {
            let text = String::from_utf8_lossy(&self.text);
            py.import("sys")?.getattr("stderr")?.call_method1("write", (text,))?;
        }
        for warning in self.warnings {
            // Level 1 is the wrapper in Python, and 2 its caller.
            let message = CString::new(warning.to_plain().trim_end())?;
            PyErr::warn(py, &py.get_type::<ModelWarning>(), &message, 2)?;
        }
        Ok(())
    }
}

/// Runs `work` with a session that has these `options`.
pub fn call<T: Send + 'static>(
    py: Python<'_>,
    options: Options,
    work: impl FnOnce(&mut Session<Messages>) -> Result<T, tosa_opt::Error> + Send + 'static,
) -> PyResult<T> {
    let mut session = Session::new(options, Messages::default());
    let interrupted = Arc::clone(&session.sink.interrupted);
    let (sender, receiver) = mpsc::channel();
    thread::Builder::new().stack_size(STACK_BYTES).spawn(move || {
        // `work` changes only what it owns, and that is dropped.
        let result = panic::catch_unwind(panic::AssertUnwindSafe(|| work(&mut session)));
        let _ = sender.send((result, session.sink));
    })?;
    let (result, messages) = py.detach(move || {
        loop {
            if let Ok(answer) = receiver.recv_timeout(POLL_INTERVAL) {
                return Ok(answer);
            }
            // A daemon thread may still be here when the interpreter shuts down.
            if let Some(Err(signal)) = Python::try_attach(|py| py.check_signals()) {
                interrupted.store(true, Relaxed);
                let _ = receiver.recv_timeout(GRACE);
                return Err(signal);
            }
        }
    })?;
    messages.deliver(py)?;
    result.map_err(errors::from_panic)?.map_err(errors::exception)
}

/// No input is known to cause a panic, so the tests need this.
#[pyfunction]
pub fn panic_for_test(py: Python<'_>) -> PyResult<()> {
    call(py, Options::default(), |_| panic!("on request"))
}
