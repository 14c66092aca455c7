//! What the check says when it fails.

use std::fmt;
use std::time::Duration;

use super::difference::Difference;
use super::schedule::{Machine, USUAL};

const MAX_FIELDS_LISTED: usize = 5;

const USUAL_CAUSES: &str = "\
Usual causes:
- The update runs once a frame, or reads the frame's time or a blended place.
- A timer or a rule was left in the frame, or a random number is drawn once a frame.
- A press, or the mouse's movement, is not queued for one step.
- The state holds something that changes once a frame, such as a camera or the loop's store.
- The game changes its rate or its speed. Keep both, and count its progress in the state.
- The loop drops time: its cap or its budget cannot catch up on a frame of 1/15 s, a step sets the store back, or
  the frame of a press is skipped. Act on a start or a pause first, and then add that frame's time.";

const CAUSES_ON_ONE_MACHINE: &str = "\
Usual causes:
- Random numbers that are not seeded for each new game, or a real clock.
- Something that outlives a game: a `static`, the id of an ECS world, or a best score in a file that the update writes.
- A HashMap or HashSet in the state, whose order differs each time. Use a BTreeMap or a BTreeSet.";

const REFERENCE: &str = "For cures, see `assert_same_on_every_machine` in `cargo doc --open -p culebrilla`.";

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
            "The game is not the same on every machine. {}, {} differs from {}.\n{}\n{USUAL_CAUSES}\n{REFERENCE}",
            moment(time),
            USUAL.name(),
            names.join(" and "),
            differences((&USUAL.name(), usual_dump), (&first_machine.name(), first_dump)),
        ))
    }

    pub fn on_one_machine(time: Duration, dump: &str, other_dump: &str) -> Self {
        Self(format!(
            "The game is not even the same twice on one machine. {}, two runs differ.\n{}\n{CAUSES_ON_ONE_MACHINE}\n{REFERENCE}",
            moment(time),
            differences(("one run", dump), ("another", other_dump)),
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

fn differences((name, dump): (&str, &str), (other_name, other_dump): (&str, &str)) -> String {
    let differences = Difference::all_between(dump, other_dump);
    if differences.is_empty() {
        return "The runs that followed agreed, so the field is not known.".into();
    }
    let mut lines = Vec::new();
    for difference in differences.iter().take(MAX_FIELDS_LISTED) {
        let [one, other] = difference.shown_values();
        lines.push(format!("  `{}`  {name}: {one}  |  {other_name}: {other}", difference.path));
    }
    if differences.len() > MAX_FIELDS_LISTED {
        lines.push(format!("  and {} more", differences.len() - MAX_FIELDS_LISTED));
    }
    lines.join("\n")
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
