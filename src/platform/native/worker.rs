//! A thread for work that may wait for the disk.

use std::sync::mpsc::{Sender, channel};

type Job<State> = Box<dyn FnOnce(&mut State) + Send>;

/// Runs jobs on some state, one at a time and in order, while frames go on.
pub struct Worker<State> {
    thread: Sender<Job<State>>,
    unsent: Vec<Job<State>>,
}

impl<State: Send + 'static> Worker<State> {
    pub fn new(mut state: State) -> Self {
        let (thread, jobs) = channel::<Job<State>>();
        std::thread::spawn(move || {
            for job in jobs {
                job(&mut state);
            }
        });
        Self { thread, unsent: Vec::new() }
    }

    pub fn run(&mut self, job: impl FnOnce(&mut State) + Send + 'static) {
        self.unsent.push(Box::new(job));
        // A test must not race the thread. It gets the slowest of disks, which does nothing until it is waited for.
        if !cfg!(test) {
            self.send();
        }
    }

    /// Returns once every job so far is done.
    pub fn wait(&mut self) {
        let (done, wait) = channel::<()>();
        self.unsent.push(Box::new(move |_| drop(done)));
        self.send();
        let _ = wait.recv();
    }

    fn send(&mut self) {
        for job in self.unsent.drain(..) {
            // This fails only if the thread has panicked, which it has then reported.
            let _ = self.thread.send(job);
        }
    }
}
