//! The progress bar of runs and checks, which shows only on a terminal.
//!
//! indicatif would draw it too, but it links libm, and loading that adds 7% to every start.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use tosa_passes::Progress;

use super::printable;

/// A check that ends sooner shows nothing.
const DELAY: Duration = Duration::from_millis(500);
const REDRAW_INTERVAL: Duration = Duration::from_millis(100);
const BAR_WIDTH: usize = 30;
/// The whole line, which fits the narrowest terminal in use.
const LINE_WIDTH: usize = 70;

/// Dropping it clears the bar.
#[derive(Default)]
pub struct Meter {
    next_draw: Option<Instant>,
    is_drawn: bool,
}

impl Meter {
    pub fn show(&mut self, progress: Progress<'_>) {
        let now = Instant::now();
        if now < *self.next_draw.get_or_insert(now + DELAY) {
            return;
        }
        self.next_draw = Some(now + REDRAW_INTERVAL);
        if io::stderr().is_terminal() {
            let share = (progress.done as f64 / progress.total as f64).min(1.0);
            let bar = "#".repeat((share * BAR_WIDTH as f64) as usize);
            let (name, percent) = (printable(progress.function), (share * 100.0) as u32);
            draw(&format!("Running {name:20.20} [{bar:BAR_WIDTH$}] {percent:3}%"));
            self.is_drawn = true;
        }
    }
}

impl Drop for Meter {
    fn drop(&mut self) {
        if self.is_drawn {
            draw("");
        }
    }
}

/// Writes over the current line.
fn draw(line: &str) {
    let _ = io::stderr().write_all(format!("{line:LINE_WIDTH$}\r").as_bytes());
}
