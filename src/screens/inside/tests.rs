use culebrilla::Mode;

use super::Inside;
use super::code::annotated;
use crate::driver::tests::at_60_hz;
use crate::driver::{MODES, Time, Timing};
use crate::screens::Screen;
use crate::screens::play::tests::settings;
use crate::screens::race::tests::advance;
use crate::ui::text::Language;

fn after_frames(timing: Timing, frames: usize) -> Inside {
    let mut inside = Inside::new(&settings(timing));
    (0..frames).for_each(|_| advance(&mut inside, Time::OneFrame));
    inside
}

fn values(inside: &Inside) -> Vec<String> {
    annotated(Language::English, inside).into_iter().filter_map(|(_, value)| value).collect()
}

#[test]
fn every_loop_is_found_whole_and_has_its_values() {
    let found = MODES.map(|mode| {
        let inside = after_frames(at_60_hz(mode, 20.0), 1);
        (annotated(Language::English, &inside).len(), values(&inside).len())
    });
    assert_eq!(found, [(1, 1), (1, 1), (5, 4), (7, 6)]);
}

#[test]
fn no_blend_is_claimed_before_the_first_step() {
    let timing = at_60_hz(Mode::Interpolated, 144.0);
    assert_eq!(values(&after_frames(timing, 2)).last().unwrap(), Language::English.no_step_yet());
    assert!(values(&after_frames(timing, 3)).contains(&"4.2 / 16.7 ≈ 0.25".into()));
}

#[test]
fn a_sum_claims_to_be_exact_only_if_it_is() {
    assert_eq!(values(&after_frames(at_60_hz(Mode::Fixed, 144.0), 2))[0], "6.9 + 6.9 ≈ 13.9 ms");
    assert_eq!(values(&after_frames(at_60_hz(Mode::Fixed, 100.0), 2))[0], "10.0 + 10.0 = 20.0 ms");
}

#[test]
fn an_old_frame_is_never_shown_with_a_new_rate_or_loop() {
    let timing = at_60_hz(Mode::Fixed, 144.0);
    for changed in [Timing { hz: 10, ..timing }, Timing { mode: Mode::Variable, ..timing }] {
        let mut inside = after_frames(timing, 3);
        inside.follow(&settings(changed));
        assert_eq!((values(&inside).len(), inside.subject.history.len()), (0, 0));
    }
}
