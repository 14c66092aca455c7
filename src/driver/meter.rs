//! Counts things per second, steadily enough to read.

use std::time::Duration;

const WINDOW: Duration = Duration::from_secs(1);

/// After a restart, an estimate is shown from this early on.
const FIRST_READING: Duration = Duration::from_millis(200);

#[derive(Clone, Copy, Debug, Default)]
pub struct Meter {
    pub per_s: f64,
    count: u64,
    time: Duration,
    settled: bool,
}

impl Meter {
    pub fn count(&mut self, count: u64, elapsed: Duration) {
        self.count += count;
        self.time += elapsed;
        if self.time >= if self.settled { WINDOW } else { FIRST_READING } {
            self.per_s = self.count as f64 / self.time.as_secs_f64();
        }
        if self.time >= WINDOW {
            self.restart();
            self.settled = true;
        }
    }

    /// Forgets the past, when what is counted has changed its pace.
    pub fn restart(&mut self) {
        *self = Self { per_s: self.per_s, ..Self::default() };
    }
}
