//! The library, used as a game would use it. These tests also run with no default features.

use std::num::NonZeroU32;
use std::time::Duration;

use culebrilla::{Frame, FrameClock, Mode, Stepper};
use proptest::prelude::*;

const SECOND: Duration = Duration::from_secs(1);

fn ms(ms: u64) -> Duration {
    Duration::from_millis(ms)
}

fn raw_clock() -> FrameClock {
    let mut clock = FrameClock::new();
    clock.set_smoothing(false);
    clock
}

/// For each timestamp, the steps run and where a bullet at 60 px/s is drawn.
fn watch(mode: Mode, mut clock: FrameClock, stamps: impl Iterator<Item = Duration>) -> Vec<(u64, f64)> {
    let (mut stepper, mut previous, mut current) = (Stepper::new(mode), 0.0, 0.0);
    let frame = |now| {
        let steps = stepper.advance(clock.tick(now), |dt| {
            (previous, current) = (current, current + 60.0 * dt.as_secs_f64())
        });
        (steps, previous + (current - previous) * stepper.blend())
    };
    stamps.map(frame).collect()
}

fn display(fps: f64, frames: u32) -> impl Iterator<Item = Duration> {
    (0..=frames).map(move |frame| Duration::from_secs_f64(f64::from(frame) / fps))
}

fn motion(frames: &[(u64, f64)]) -> impl Iterator<Item = f64> {
    frames.windows(2).map(|pair| pair[1].1 - pair[0].1)
}

#[test]
fn the_fixed_loop_owes_exact_counts() {
    let steps = |length| Stepper::new(Mode::Fixed).advance(Frame::exact(length), |_| {});
    let lengths = [SECOND, SECOND / 2, SECOND / 60, SECOND / 60 - Duration::from_nanos(1), SECOND * 3600];
    assert_eq!(lengths.map(steps), [60, 30, 1, 0, 216_000]);
}

#[test]
fn a_new_rate_keeps_the_pending_time() {
    let mut stepper = Stepper::new(Mode::Fixed);
    stepper.set_rate(NonZeroU32::new(10).unwrap());
    assert_eq!(stepper.advance(Frame::exact(ms(190)), |dt| assert_eq!(dt, ms(100))), 1);
    stepper.set_rate(NonZeroU32::new(100).unwrap());
    assert_eq!(stepper.advance(Frame::exact(ms(10)), |dt| assert_eq!(dt, ms(10))), 10);
}

#[test]
fn a_stall_advances_one_ordinary_frame_and_reports_the_rest() {
    let mut clock = raw_clock();
    let [_, _, stall, next] = [0, 20, 10_020, 10_040].map(|now| clock.tick(ms(now)));
    assert_eq!((stall.elapsed, stall.dropped), (ms(20), ms(9980)));
    assert_eq!((next.elapsed, next.dropped), (ms(20), ms(0)));

    let stamps = [Duration::ZERO, SECOND * 10, SECOND * 10 + SECOND / 60];
    let steps: Vec<u64> =
        watch(Mode::Fixed, raw_clock(), stamps.into_iter()).iter().map(|frame| frame.0).collect();
    assert_eq!(steps, [0, 1, 1]);
}

#[test]
fn a_machine_that_stays_slow_advances_250_ms_a_frame() {
    let mut clock = FrameClock::new();
    let elapsed = [0, 1, 2, 3].map(|second| clock.tick(SECOND * second).elapsed.as_millis());
    assert_eq!(elapsed, [0, 16, 250, 250]);
}

#[test]
fn loading_does_not_count_as_play() {
    assert_eq!(FrameClock::new().tick(SECOND * 3), Frame::default());
}

#[test]
fn a_59_94_hz_display_has_no_hiccup() {
    let frames = watch(Mode::Interpolated, raw_clock(), display(59.94, 5994));
    assert_eq!(frames.iter().map(|frame| frame.0).sum::<u64>(), 6000);
    assert!(motion(&frames[1..]).all(|px| (px - 60.0 / 59.94).abs() < 0.01));
}

#[test]
fn at_144_fps_fixed_judders_and_interpolated_does_not() {
    let frames = |mode| watch(mode, raw_clock(), display(144.0, 144));
    assert_eq!(motion(&frames(Mode::Fixed)).filter(|&px| px == 0.0).count(), 84);
    assert!(motion(&frames(Mode::Interpolated)).skip_while(|&px| px == 0.0).all(|px| px > 0.2));
}

/// A display's timestamps, each read up to 4 ms late.
fn noisy(fps: f64, frames: u32, seed: u64) -> impl Iterator<Item = Duration> {
    let mut state = seed;
    display(fps, frames).map(move |stamp| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        stamp + Duration::from_micros((state >> 33) % 4000)
    })
}

/// The RMS difference between the drawn motion and a steady display's, as time.
fn judder_ms(frames: &[(u64, f64)], fps: f64) -> f64 {
    let squares = motion(frames).map(|px| ((px / 60.0 - 1.0 / fps) * 1000.0).powi(2));
    (squares.sum::<f64>() / frames.len() as f64).sqrt()
}

#[test]
fn smoothing_removes_the_judder_of_noisy_timestamps() {
    for fps in [30.0, 59.94, 60.0, 144.0, 240.0] {
        let judder = |clock| judder_ms(&watch(Mode::Interpolated, clock, noisy(fps, 6000, 1))[300..], fps);
        assert!(judder(raw_clock()) > 1.5 && judder(FrameClock::new()) < 0.02, "{fps}");
    }
}

#[test]
fn a_60_hz_display_runs_one_step_a_frame() {
    let uneven = |frames: &[(u64, f64)]| frames.iter().filter(|frame| frame.0 != 1).count();
    assert_eq!(uneven(&watch(Mode::Fixed, FrameClock::new(), display(60.0, 7200))[1..]), 0);
    for seed in 0..50 {
        assert!(uneven(&watch(Mode::Fixed, FrameClock::new(), noisy(60.0, 7200, seed))[90..]) <= 1, "{seed}");
    }
}

#[test]
fn a_new_refresh_rate_is_followed_in_two_frames_or_through_noise_in_seconds() {
    let later = |stamp| stamp + SECOND * 10;
    let clean = display(60.0, 599).chain(display(144.0, 2000).map(later));
    assert!(judder_ms(&watch(Mode::Interpolated, FrameClock::new(), clean)[602..], 144.0) < 0.1);
    let dirty = noisy(60.0, 599, 1).chain(noisy(144.0, 4000, 2).map(later));
    assert!(judder_ms(&watch(Mode::Interpolated, FrameClock::new(), dirty)[2000..], 144.0) < 0.05);
}

#[test]
fn a_year_of_uptime_changes_nothing() {
    let after = |uptime| {
        watch(Mode::Interpolated, FrameClock::new(), noisy(60.0, 600, 1).map(move |stamp| stamp + uptime))
    };
    assert_eq!(after(SECOND * 365 * 24 * 3600), after(Duration::ZERO));
}

#[test]
fn a_timestamp_that_goes_back_neither_adds_time_nor_freezes_it() {
    let measured_ms = |stamps: [u64; 4]| {
        let mut clock = FrameClock::new();
        stamps.map(|now| clock.tick(ms(now)).measured.as_millis())
    };
    assert_eq!(measured_ms([9000, 9020, 9015, 9040]), [0, 20, 0, 20]);
    assert_eq!(measured_ms([9000, 9020, 100, 120]), [0, 20, 0, 20]);
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn real_time_is_time_delivered_plus_debt_plus_time_dropped(
        frames in prop::collection::vec(
            (prop_oneof![20 => 0..40_000_000_u64, 2 => 0..260_000_000_u64, 1 => 0..u64::MAX], prop::bool::weighted(0.95)),
            0..500,
        ),
    ) {
        let (mut clock, mut now, mut accounted) = (FrameClock::new(), Duration::ZERO, Duration::ZERO);
        clock.tick(now);
        for (frame_ns, smoothing) in frames {
            now += Duration::from_nanos(frame_ns);
            clock.set_smoothing(smoothing);
            let frame = clock.tick(now);
            accounted += frame.elapsed + frame.dropped;
            prop_assert_eq!(now.as_nanos() as i128, accounted.as_nanos() as i128 + i128::from(clock.debt_nanos()));
            prop_assert!(clock.debt_nanos().abs() <= 40_000_000 && frame.elapsed <= ms(330));
        }
    }

    #[test]
    fn the_picture_never_goes_back_whatever_the_timestamps(stamps_ms in prop::collection::vec(0..400_u64, 0..300)) {
        let frames = watch(Mode::Interpolated, FrameClock::new(), stamps_ms.into_iter().map(ms));
        prop_assert!(motion(&frames).all(|px| px >= -1e-6));
    }

    #[test]
    fn an_hour_of_any_frames_is_216_000_steps(frames_ns in prop::collection::vec(20_000_000..250_000_000_u64, 1..50)) {
        let (mut stepper, mut left, mut steps) = (Stepper::new(Mode::Fixed), SECOND * 3600, 0);
        for &frame_ns in frames_ns.iter().cycle() {
            let frame = Duration::from_nanos(frame_ns).min(left);
            steps += stepper.advance(Frame::exact(frame), |_| {});
            left -= frame;
            if left.is_zero() {
                break;
            }
        }
        prop_assert_eq!((steps, stepper.pending()), (216_000, Duration::ZERO));
    }
}
