//! A thread for work that may wait for the disk.

use std::sync::mpsc::{Sender, channel};

type Job<State> = Box<dyn FnOnce(&mut State) + Send>;

/// Runs jobs on some state, one at a time and in order, while frames go on.
pub struct Worker<State> {
    thread: Sender<Job<State>>,
}

impl<State: Send + 'static> Worker<State> {
    pub fn new(mut state: State) -> Self {
        let (thread, jobs) = channel::<Job<State>>();
        std::thread::spawn(move || {
            for job in jobs {
                job(&mut state);
            }
        });
        Self { thread }
    }

    pub fn run(&mut self, job: impl FnOnce(&mut State) + Send + 'static) {
        // This fails only if the thread has panicked, which it has then reported.
        let _ = self.thread.send(Box::new(job));
    }

    /// Returns once every job so far is done.
    pub fn wait(&mut self) {
        let (done, wait) = channel::<()>();
        self.run(move |_| drop(done));
        let _ = wait.recv();
    }
}
