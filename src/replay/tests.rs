use std::rc::Rc;
use std::time::Duration;

use culebrilla::Mode;
use proptest::prelude::*;

use super::departure::{Cause, Script};
use super::playback::{play, summary};
use super::reenactment::Reenactment;
use super::{Recording, autoplay};
use crate::driver::machine::Machine;
use crate::driver::tests::{any_machine, at_60_hz, ms};
use crate::driver::{MODES, Timing};
use crate::saves::replay_file::parse;
use crate::screens::Screen;
use crate::screens::play::tests::{frames, settings, started_with};
use crate::tuning::LOGIC_HZ;
use crate::world::board::Direction;
use crate::world::rules::Rules;
use crate::world::tests::{any_press, seeded};
use crate::world::{Outcome, Press};

fn piloted(seconds: u64) -> Recording {
    autoplay(Rules::STANDARD, 7, at_60_hz(Mode::Fixed, 60.0), Duration::from_secs(seconds)).1
}

fn typed(body: &str) -> String {
    format!("culebrilla replay 1\n{body}\nend\n")
}

fn reenact(recording: &Recording, mode: Mode, machine: Machine) -> (String, Option<Cause>) {
    let actor = Reenactment::run(
        Rc::new(Script::new(recording.clone())),
        Timing { max_frame: ms(250), ..Timing::new(mode, machine) },
    );
    (summary(&actor.arena.world), actor.watcher.departure.map(|departure| departure.cause))
}

#[test]
fn a_file_typed_by_hand_needs_no_rules_and_no_checksums() {
    let recording = parse(&typed("30 1/60 fire\n600 1/60")).unwrap();
    let (world, mismatch) = play(&recording, |_| {});
    assert_eq!((recording.rules, recording.seed, mismatch), (Rules::STANDARD, 0, None));
    assert!(matches!((world.outcome, world.snake.length()), (Some(Outcome::Wall(_)), 7)));
}

#[test]
fn a_file_saved_another_way_reads_the_same() {
    let text = piloted(10).to_string();
    let messy = text.to_uppercase().replace(' ', " \t ").replace('\n', " # note\r\n\r\n  ");
    assert_eq!(parse(&format!("\u{feff}{messy}")).unwrap(), parse(&text).unwrap());
}

#[test]
fn a_bad_file_gives_its_line_and_cause() {
    let cases = [
        ("culebrilla replay 2\nend".into(), "line 1: format version 2 is newer"),
        ("culebrilla replay 1\n5 1/60".into(), "line 2: the file is cut short"),
        (typed("seed 1\ncolumns 100000"), "line 3: columns must be from 12 to 128"),
        (typed("min_length 9"), "line 2: start_length must be at least min_length"),
        (typed("colour 3"), "line 2: 'colour' is no rule"),
        (typed("seed 1\nseed 2"), "line 3: seed is already set on line 2"),
        (typed("5 1/0"), "line 2: a step must be"),
        (typed("5 1/60 jump"), "line 2: 'jump' is no key"),
        (typed("4000000000 0ms"), "line 2: the run is over the limit of 100000000 steps"),
        (typed("86401 1/1"), "line 2: the run is over the limit of 24 hours"),
        (typed(&format!("1 1/60{}", " up".repeat(400))), "line 2: the line is over the limit"),
        (typed("end\n5 1/60"), "line 3: '5 1/60' comes after 'end'"),
    ];
    for (text, expected) in cases {
        let error = parse(&text).unwrap_err().to_string();
        assert!(error.starts_with(expected), "{error}");
    }
}

#[test]
fn every_truncation_is_refused() {
    let text = piloted(3).to_string();
    assert!((0..text.trim_end().len()).all(|length| parse(&text[..length]).is_err()));
}

#[test]
fn at_20_fps_only_the_variable_loop_goes_astray() {
    let recording = piloted(40);
    let original = (summary(&play(&recording, |_| {}).0), None);
    for mode in [Mode::Naive, Mode::Fixed, Mode::Interpolated] {
        assert_eq!(reenact(&recording, mode, Machine::Fps(20.0)), original);
    }
    let (_, cause) = reenact(&recording, Mode::Variable, Machine::Fps(20.0));
    assert_eq!(cause, Some(Cause::Skipped { step_px: 48.0 }));
    assert_eq!(reenact(&recording, Mode::Variable, Machine::Fps(60.0)).1, None);
}

#[test]
fn a_press_just_in_time_is_a_cell_late_on_a_slow_machine() {
    let recording = parse(&typed("7 1/60\n30 1/60 up")).unwrap();
    assert_eq!(reenact(&recording, Mode::Variable, Machine::Fps(60.0)).1, None);
    assert_eq!(reenact(&recording, Mode::Variable, Machine::Fps(20.0)).1, Some(Cause::TurnLate));
}

#[test]
fn an_hour_of_five_presses_a_second_is_under_500_kb() {
    // A snake that circles for ever, with a turn every 12 steps.
    let rules = Rules { start_length: 3, start_speed_cells_per_s: 5.0, ..Rules::STANDARD };
    let mut play = started_with(rules, 1, at_60_hz(Mode::Fixed, 5.0));
    for way in [Direction::Up, Direction::Left, Direction::Down, Direction::Right].repeat(4500) {
        play.run.press(Press::Turn(way));
        frames(&mut play, 1);
    }
    let recording = play.run.recording;
    assert_eq!((recording.steps, recording.segments.len()), (216_000, 18_000));
    assert!(recording.to_string().len() < 500_000);
}

/// A person's run: in each frame, perhaps a press, and perhaps another loop or machine.
fn played(seed: u64, script: Vec<(Option<Press>, Option<Timing>)>) -> (String, Recording) {
    let rules = Rules { crash_grace_percent: 90, ..Rules::STANDARD };
    let mut play = started_with(rules, seed, at_60_hz(Mode::Naive, 60.0));
    frames(&mut play, 1);
    for (press, timing) in script {
        press.into_iter().for_each(|press| play.run.press(press));
        timing.into_iter().for_each(|timing| play.follow(&settings(timing)));
        frames(&mut play, 1);
    }
    (summary(play.world()), play.run.recording)
}

fn any_run(modes: &'static [Mode]) -> impl Strategy<Value = (String, Recording)> {
    let timing =
        (prop::sample::select(modes), prop::sample::select(&[LOGIC_HZ, 60, 30, 10, 997][..]), any_machine())
            .prop_map(|(mode, hz, machine)| Timing { hz, ..Timing::new(mode, machine) });
    let frame = (prop::option::weighted(0.1, any_press()), prop::option::weighted(0.02, timing));
    (any::<u64>(), prop::collection::vec(frame, 0..400)).prop_map(|(seed, frames)| played(seed, frames))
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn record_save_load_and_replay_agree((line, recording) in any_run(&MODES)) {
        let loaded = parse(&recording.to_string()).unwrap();
        let (world, mismatch) = play(&loaded, |_| {});
        prop_assert_eq!((loaded, summary(&world), mismatch), (recording, line, None));
    }

    #[test]
    fn the_fixed_loops_repeat_a_fixed_run_on_every_machine(
        (line, recording) in any_run(&[Mode::Fixed, Mode::Interpolated]),
        machine in any_machine(),
    ) {
        for mode in [Mode::Fixed, Mode::Interpolated] {
            prop_assert_eq!(reenact(&recording, mode, machine), (line.clone(), None));
        }
    }

    #[test]
    fn a_changed_input_is_caught_on_its_own_step((_, mut recording) in any_run(&MODES), pick: prop::sample::Index) {
        let index = pick.index(recording.segments.len());
        let step = 1 + recording.segments[..index].iter().map(|segment| u64::from(segment.count)).sum::<u64>();
        let presses = &mut recording.segments[index].presses;
        *presses = if presses.is_empty() { [Press::Turn(Direction::Up)].into() } else { presses[1..].into() };
        prop_assert_eq!(play(&recording, |_| {}).1.map(|mismatch| mismatch.step), Some(step));
    }

    #[test]
    fn a_mutated_file_is_refused_or_plays_within_its_limits(
        (_, recording) in any_run(&MODES),
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..3_usize, "[0-9]{0,3}|[ -~é\n]"), 1..4),
    ) {
        let mut text: Vec<char> = recording.to_string().chars().collect();
        for (at, removed, inserted) in edits {
            let at = at.index(text.len() - removed);
            text.splice(at..at + removed, inserted.chars());
        }
        let text: String = text.into_iter().collect();
        match parse(&text) {
            Ok(mutant) => {
                let (world, _) = play(&mutant, |_| {});
prop_assert!(world.steps <= mutant.steps);
                reenact(&mutant, Mode::Variable, Machine::Uneven);
            }
            Err(error) => prop_assert!((1..=text.lines().count()).contains(&error.line)),
        }
    }
}
