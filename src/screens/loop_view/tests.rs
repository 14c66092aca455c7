use culebrilla::Mode;

use super::LoopView;
use super::code::annotated;
use crate::driver::machine::Machine;
use crate::driver::tests::{at_60_hz, timing};
use crate::driver::{Time, Timing};
use crate::screens::Screen;
use crate::screens::race::tests::advance;
use crate::ui::settings::Settings;
use crate::ui::text::Language;

fn after_frames(timing: Timing, frames: usize) -> LoopView {
    let mut view = LoopView::new(Settings::new(timing), None);
    (0..frames).for_each(|_| one_frame(&mut view));
    view
}

/// As N does.
fn one_frame(view: &mut LoopView) {
    advance(view, Time::OneFrame);
    view.subject.show_live();
}

fn values(view: &LoopView) -> Vec<String> {
    annotated(Language::English, view).into_iter().filter_map(|(_, value)| value).collect()
}

#[test]
fn every_loop_is_found_whole_and_has_its_values() {
    let found = Mode::ALL.map(|mode| {
        let view = after_frames(at_60_hz(mode, 20.0), 1);
        (annotated(Language::English, &view).len(), values(&view).len())
    });
    assert_eq!(found, [(1, 1), (1, 1), (7, 6), (10, 8)]);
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
        let mut view = after_frames(timing, 3);
        view.set_settings(Settings::new(changed));
        assert_eq!((values(&view).len(), view.subject.live.history.len()), (0, 0));
    }
}

fn numbers(value: &str) -> Vec<f64> {
    value.split([' ', ',']).filter_map(|word| word.parse().ok()).collect()
}

/// Reads the panel as a learner would, and works each line out from the figures beside it.
#[test]
fn on_a_noisy_clock_the_figures_satisfy_the_lines_beside_them() {
    let (mut early, mut held_back) = (0, 0);
    // The last two make the store creep up and down past a whole step.
    for hz in [60, 30, 120, 59, 61] {
        let mut view = after_frames(Timing { hz, ..timing(Mode::Interpolated, Machine::Noisy) }, 3);
        let step = 1000.0 / f64::from(hz);
        for _ in 0..600 {
            one_frame(&mut view);
            let values = values(&view);
            let [carried, elapsed, stored] = numbers(&values[0])[..] else { panic!("{values:?}") };
            let [leeway, dropped] = [1, 2].map(|line| numbers(&values[line])[0]);
            let steps = if values[3].starts_with("false") { 0.0 } else { numbers(&values[3])[0] };
            assert_eq!(values[3].starts_with("true"), steps > 0.0);
            let [left, shown_step, blend] = numbers(&values[values.len() - 2])[..] else {
                panic!("{values:?}")
            };
            let rounding = 0.101;
            assert!((carried + elapsed - stored).abs() < rounding, "{values:?}");
            assert!((stored - dropped - steps * step - left).abs() < rounding, "{values:?}");
            // The test was true before the last step, and false after it.
            assert!(steps == 0.0 || left + leeway > -rounding, "{values:?}");
            assert!(left + leeway < step + rounding, "{values:?}");
            assert!((left / shown_step - blend).abs() < 0.018, "{values:?}");

            let (says_early, says_held) = (values[3].contains("early"), values[3].contains("held back"));
            assert!(if says_early { left <= 0.0 } else { left >= 0.0 }, "{values:?}");
            assert!(if says_held { left >= shown_step } else { left <= shown_step }, "{values:?}");
            early += u32::from(left < -rounding);
            held_back += u32::from(left > step + rounding);
        }
    }
    assert!(early > 0 && held_back > 0, "{early} early, {held_back} held back");
}
