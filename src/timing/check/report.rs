//! What the check says when it fails.

use std::fmt;
use std::time::Duration;

use super::difference::Difference;
use super::schedule::{Machine, USUAL};

const USUAL_CAUSES: &str = "\
Usual causes: the update runs once a frame, or reads the frame's time; a timer or a rule was left in the frame; a random
number is drawn once a frame; a press or the mouse's movement is not queued for one step; the update reads a blended
place; or the state holds something that changes once a frame, such as a camera or the loop's store.";

const CAUSES_ON_ONE_MACHINE: &str = "\
Usual causes: random numbers that are not seeded for each new game; a real clock; a `static` that outlives a game;
or a HashMap or HashSet in the state, whose order differs each time. Use a BTreeMap or a BTreeSet.";

pub struct Failure(String);

impl Failure {
    pub fn between_machines(time: Duration, usual_dump: &str, others: &[(Machine, String)]) -> Self {
        let differing: Vec<&(Machine, String)> =
            others.iter().filter(|(_, dump)| dump != usual_dump).collect();
        let Some((first_machine, first_dump)) = differing.first() else {
            // They differed a moment ago.
            return Self::on_one_machine(time, usual_dump, usual_dump);
        };
        let names: Vec<String> = differing.iter().map(|(machine, _)| machine.name()).collect();
        Self(format!(
            "The game is not the same on every machine. {}, {} differs from {}.\n{}\n{USUAL_CAUSES}",
            moment(time),
            USUAL.name(),
            names.join(" and "),
            first_difference((&USUAL.name(), usual_dump), (&first_machine.name(), first_dump)),
        ))
    }

    pub fn on_one_machine(time: Duration, dump: &str, other_dump: &str) -> Self {
        Self(format!(
            "The game is not even the same twice on one machine. {}, two runs differ.\n{}\n{CAUSES_ON_ONE_MACHINE}",
            moment(time),
            first_difference(("one run", dump), ("another", other_dump)),
        ))
    }

    pub fn nothing_happened(length: Duration) -> Self {
        Self(format!(
            "The game's state never changed in {} s, so nothing was checked. Press whatever starts the game, and see\n\
             that the function that you gave runs its steps.",
            length.as_secs_f64(),
        ))
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

fn first_difference((name, dump): (&str, &str), (other_name, other_dump): (&str, &str)) -> String {
    match Difference::between(dump, other_dump) {
        Some(Difference { path, one, other }) => {
            format!("The first difference is in `{path}`:\n  {name}: {one}\n  {other_name}: {other}")
        }
        None => "The runs that followed agreed, so the field is not known.".into(),
    }
}

/// The game does not say what its logic rate is, so the time is given too.
fn moment(time: Duration) -> String {
    if time.is_zero() {
        return "Before the first step".into();
    }
    let hundredths = (time.as_secs_f64() * 100.0).round();
    let step = (time.as_secs_f64() * 60.0).round();
    format!("After {} s, which is step {step} at 60 Hz", hundredths / 100.0)
}
