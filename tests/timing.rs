//! The library, used as a game would use it. These tests need no default feature.

use std::num::NonZeroU32;
use std::time::Duration;

use culebrilla::{Blended, Frame, FrameCap, FrameClock, Mode, Presses, Stepper};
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

/// What the clock makes of frames of these lengths.
fn clocked(lengths_ms: impl IntoIterator<Item = u64>) -> Vec<Frame> {
    let (mut clock, mut now) = (FrameClock::new(), Duration::ZERO);
    clock.tick(now);
    let frame = |length_ms| {
        now += ms(length_ms);
        clock.tick(now)
    };
    lengths_ms.into_iter().map(frame).collect()
}

#[test]
fn a_few_hitches_in_a_row_do_not_pass_for_a_new_pace() {
    for hitches in
        [&[72, 61][..], &[72], &[72, 30], &[40, 200], &[200, 40], &[90, 90, 90], &[60, 120, 30, 61]]
    {
        let frames = clocked([&[10; 300], hitches, &[10; 100]].concat());
        let longest = frames[300 + hitches.len()..].iter().map(|frame| frame.elapsed).max().unwrap();
        assert!(longest <= ms(14), "{hitches:?}: {longest:?}");
    }
}

#[test]
fn stalls_that_keep_coming_are_a_slow_machine() {
    for pattern in [&[0, 300][..], &[16, 260], &[16, 16, 16, 300], &[[16; 30].as_slice(), &[300]].concat()] {
        let frames = clocked(pattern.repeat(20));
        let total = |part: fn(&Frame) -> Duration| frames.iter().map(part).sum::<Duration>();
        let speed = total(|frame| frame.elapsed).div_duration_f64(total(|frame| frame.measured));
        assert!(speed >= 0.7, "{pattern:?}: {speed}");
    }
}

#[test]
fn stalls_a_second_apart_are_each_a_lone_stall() {
    let frames = clocked([[20; 50].as_slice(), &[2000]].concat().repeat(3));
    let stalls = frames.iter().filter(|frame| !frame.dropped.is_zero());
    assert_eq!(stalls.map(|frame| frame.elapsed).collect::<Vec<_>>(), [ms(20); 3]);
}

#[test]
fn stalls_with_a_long_pause_between_them_are_each_a_lone_stall() {
    let mut clock = raw_clock();
    let [_, _, first] = [0, 20, 2020].map(|now| clock.tick(ms(now)));
    clock.set_speed(0.0);
    clock.set_speed(1.0);
    let [_, second] = [602_020, 604_020].map(|now| clock.tick(ms(now)));
    assert_eq!([first.elapsed, second.elapsed], [ms(20); 2]);
}

#[test]
fn a_speed_of_0_and_then_1_before_every_tick_never_runs_a_step() {
    let (mut clock, mut stepper) = (FrameClock::new(), Stepper::new(Mode::Fixed));
    for now in display(60.0, 60) {
        clock.set_speed(0.0);
        clock.set_speed(1.0);
        assert_eq!(stepper.advance(clock.tick(now), |_| {}), 0);
    }
}

#[test]
fn a_step_that_runs_early_leaves_a_debt_and_a_switch_can_show_it() {
    let (mut stepper, mut x) = (Stepper::new(Mode::Fixed), Blended::new(0.0));
    let mut drawn_after = |mode, length_us| {
        let mut frame = Frame::exact(Duration::from_micros(length_us));
        frame.smoothed = true;
        stepper.set_mode(mode);
        stepper.advance(frame, |_| *x.begin_step() += 100.0);
        (x.at(stepper.blend()) * 10.0_f64).round() / 10.0
    };
    assert_eq!([drawn_after(Mode::Fixed, 16_667), drawn_after(Mode::Interpolated, 16_233)], [100.0, 97.4]);
    let store = (stepper.pending(), stepper.pending_nanos(), stepper.leeway_nanos());
    assert_eq!(store, (Duration::ZERO, -433_333, 500_000));
}

#[test]
fn only_the_last_two_of_the_four_modes_are_fixed() {
    assert_eq!(Mode::ALL.map(|mode| mode as usize), [0, 1, 2, 3]);
    assert_eq!(Mode::ALL.map(Mode::is_fixed), [false, false, true, true]);
}

#[test]
fn a_whole_game_blends_with_its_update_unchanged_and_is_still_at_rest() {
    let mut positions = Blended::new(vec![0.0, 500.0]);
    let drawn = |positions: &Blended<Vec<f64>>| {
        positions.at_with(0.5, |from, to, blend| from[1] + (to[1] - from[1]) * blend)
    };
    for (speed, expected) in [(10.0, 505.0), (10.0, 515.0), (0.0, 520.0)] {
        for position in positions.begin_step() {
            *position += speed;
        }
        assert_eq!(drawn(&positions), expected);
    }
}

#[test]
fn a_new_rate_counts_even_if_its_rounded_step_is_the_same() {
    let mut stepper = Stepper::new(Mode::Fixed);
    for hz in [40_000, 40_001] {
        stepper.set_rate(NonZeroU32::new(hz).unwrap());
        assert_eq!(stepper.advance(Frame::exact(SECOND), |_| {}), u64::from(hz));
    }
}

#[test]
fn an_alternating_stall_of_any_length_still_runs_steps() {
    for pattern in [&[0, 5000][..], &[0, 300, 0, 5000]] {
        assert!(clocked(pattern.repeat(10)).iter().filter(|frame| frame.elapsed == ms(250)).count() >= 9);
    }
}

#[test]
fn forty_presses_are_seen_forty_times_at_every_frame_rate() {
    for fps in [10, 20, 30, 60, 133, 144, 1000] {
        let (mut clock, mut stepper) = (FrameClock::new(), Stepper::new(Mode::Fixed));
        let (mut presses, mut seen) = (Presses::default(), Vec::new());
        for (frame, now) in (0..).zip(display(fps.into(), 40 * 7 + fps)) {
            if frame % 7 == 0 && frame / 7 < 40 {
                presses.push(frame / 7);
            }
            stepper.advance(clock.tick(now), |_| seen.extend(presses.take()));
        }
        assert_eq!(seen, (0..40).collect::<Vec<_>>(), "{fps}");
    }
}

#[test]
fn a_users_own_vector_blends_and_a_jump_leaves_no_streak() {
    #[derive(Clone, Copy, Debug, PartialEq)]
    struct Point(f32, f32);
    impl std::ops::Add for Point {
        type Output = Self;
        fn add(self, other: Self) -> Self {
            Self(self.0 + other.0, self.1 + other.1)
        }
    }
    impl std::ops::Sub for Point {
        type Output = Self;
        fn sub(self, other: Self) -> Self {
            Self(self.0 - other.0, self.1 - other.1)
        }
    }
    impl std::ops::Mul<f32> for Point {
        type Output = Self;
        fn mul(self, by: f32) -> Self {
            Self(self.0 * by, self.1 * by)
        }
    }
    let mut position = Blended::new(Point(0.0, 0.0));
    position.step_to(Point(800.0, 8.0));
    assert_eq!(position.at(0.25), Point(200.0, 2.0));
    position.jump_to(Point(10.0, 10.0));
    assert_eq!([0.0, 0.5, 1.0].map(|blend| position.at(blend)), [Point(10.0, 10.0); 3]);
}

#[test]
fn a_pause_of_any_length_resumes_with_no_burst() {
    for (mode, pause_ms, keeps_ticking) in Mode::ALL.into_iter().flat_map(|mode| {
        [40, 200, 240, 3_600_000].into_iter().flat_map(move |ms| [(mode, ms, true), (mode, ms, false)])
    }) {
        let (mut clock, mut stepper, mut now) = (FrameClock::new(), Stepper::new(mode), Duration::ZERO);
        stepper.set_rate(NonZeroU32::new(50).unwrap());
        let mut frame = |clock: &mut FrameClock, length_ms| {
            now += ms(length_ms);
            let mut simulated = Duration::ZERO;
            stepper.advance(clock.tick(now), |dt| simulated += dt);
            (simulated, stepper.blend())
        };
        let (_, blend) = (0..100).map(|_| frame(&mut clock, 20)).last().unwrap();
        clock.set_speed(0.0);
        if keeps_ticking {
            (0..20).for_each(|_| assert_eq!(frame(&mut clock, 83), (Duration::ZERO, blend)));
        }
        clock.set_speed(1.0);
        assert_eq!(frame(&mut clock, pause_ms), (Duration::ZERO, blend), "{mode:?}");
        (0..100).for_each(|_| assert_eq!(frame(&mut clock, 20).0, ms(20), "{mode:?}"));
    }
}

/// The steps and the game time in ten seconds of a display.
fn ten_seconds_at(speed: f64, mode: Mode, fps: u32) -> (u64, f64) {
    let (mut clock, mut stepper, mut game_s) = (FrameClock::new(), Stepper::new(mode), 0.0);
    clock.set_speed(speed);
    clock.tick(Duration::ZERO);
    let frame = |frame| stepper.advance(clock.tick(SECOND * frame / fps), |dt| game_s += dt.as_secs_f64());
    ((1..=10 * fps).map(frame).sum(), (game_s * 1000.0).round() / 1000.0)
}

#[test]
fn ten_seconds_at_a_quarter_and_at_twenty_times_are_150_and_12_000_steps() {
    for (mode, fps) in [(Mode::Naive, 60), (Mode::Fixed, 30), (Mode::Fixed, 60), (Mode::Interpolated, 144)] {
        let found = [0.25, 20.0].map(|speed| ten_seconds_at(speed, mode, fps));
        assert_eq!(found, [(150, 2.5), (12_000, 200.0)], "{mode:?} at {fps}");
    }
    assert_eq!(ten_seconds_at(0.25, Mode::Variable, 60), (600, 2.5));
}

#[test]
fn a_senseless_speed_pauses_or_is_limited() {
    for mode in Mode::ALL {
        for speed in [f64::NAN, -1.0, f64::NEG_INFINITY] {
            assert_eq!(ten_seconds_at(speed, mode, 60), (0, 0.0));
        }
        assert_eq!(ten_seconds_at(f64::INFINITY, mode, 60).1, 10_000.0);
    }
}

#[test]
fn a_budget_of_five_stops_the_spiral_at_104_ms_and_80_percent_speed() {
    let after_40_frames = |budget| {
        let (mut stepper, mut length) = (Stepper::new(Mode::Fixed), ms(20));
        stepper.set_budget(NonZeroU32::new(budget));
        let mut dropped = Duration::ZERO;
        for frame in 0..40 {
            length = ms(4 + 20 * stepper.advance(Frame::exact(length), |_| {}));
            dropped += if frame < 15 { Duration::ZERO } else { stepper.dropped() };
        }
        (length, (100.0 - 100.0 * dropped.div_duration_f64(length * 25)).round())
    };
    assert_eq!(after_40_frames(5), (ms(104), 80.0));
    assert!(after_40_frames(0).0 > SECOND * 10);
}

#[test]
fn without_vsync_the_frame_rate_is_capped() {
    let (mut cap, mut now) = (FrameCap::default(), Duration::ZERO);
    for _ in 0..250 {
        now += Duration::from_micros(300);
        now += cap.wait(now, 250);
    }
    assert_eq!(now, SECOND);
}

#[test]
fn a_noisy_240_hz_display_is_never_made_to_wait() {
    let mut cap = FrameCap::default();
    for frame in 240..2400 {
        assert_eq!(cap.wait(SECOND * frame / 240 + ms(4) * (frame % 2), 250), Duration::ZERO);
    }
}

#[test]
fn the_cap_survives_a_clock_set_back_and_a_rate_of_zero() {
    let mut cap = FrameCap::default();
    cap.wait(SECOND * 3600, 50);
    assert_eq!([cap.wait(SECOND, 50), cap.wait(SECOND, 0)], [ms(40), ms(0)]);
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

    /// Each frame has its own length, speed (in quarters), budget and mode.
    #[test]
    fn time_is_conserved_through_pauses_speeds_and_budgets(
        frames in prop::collection::vec((0..400_000_000_u64, 0..12_u32, 0..8_u32, 1..4_usize), 0..300),
    ) {
        let (mut clock, mut stepper, mut now) = (FrameClock::new(), Stepper::new(Mode::Fixed), Duration::ZERO);
        clock.set_smoothing(false);
        clock.tick(now);
        stepper.set_rate(NonZeroU32::new(50).unwrap());
        let (mut owed_quarters, mut spent, mut was_paused) = (Duration::ZERO, Duration::ZERO, false);
        for (frame_ns, quarters, budget, mode) in frames {
            now += Duration::from_nanos(frame_ns);
            clock.set_speed(f64::from(quarters) / 4.0);
            stepper.set_budget(NonZeroU32::new(budget));
            stepper.set_mode(Mode::ALL[mode]);
            let frame = clock.tick(now);
            if !std::mem::replace(&mut was_paused, quarters == 0) {
                owed_quarters += (frame.measured - frame.dropped) * quarters;
            }
            let steps = stepper.advance(frame, |dt| spent += dt);
            spent += stepper.dropped();
            prop_assert_eq!(spent + stepper.pending(), owed_quarters / 4);
            prop_assert!(budget == 0 || steps <= budget.into());
        }
    }

    #[test]
    fn the_picture_never_goes_back_whatever_the_timestamps(stamps_ms in prop::collection::vec(0..400_u64, 0..300)) {
        let frames = watch(Mode::Interpolated, FrameClock::new(), stamps_ms.into_iter().map(ms));
        prop_assert!(motion(&frames).all(|px| px >= -1e-6));
    }

    #[test]
    fn no_switch_moves_the_picture_back_by_more_than_3_percent_of_a_step(
        frames in prop::collection::vec((16_100..17_200_u64, prop::sample::select(&Mode::ALL[1..]), prop::sample::select(&[60, 61][..])), 0..300),
    ) {
        let (mut stepper, mut time_s, mut drawn_s) = (Stepper::new(Mode::Fixed), Blended::new(0.0), 0.0);
        for (length_us, mode, hz) in frames {
            let mut frame = Frame::exact(Duration::from_micros(length_us));
            frame.smoothed = true;
            stepper.set_mode(mode);
            stepper.set_rate(NonZeroU32::new(hz).unwrap());
            let switched_s = time_s.at(stepper.blend());
            stepper.advance(frame, |dt| *time_s.begin_step() += dt.as_secs_f64());
            for now_s in [switched_s, time_s.at(stepper.blend())] {
                prop_assert!(now_s - std::mem::replace(&mut drawn_s, now_s) > -0.0301 / 60.0);
            }
        }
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

#[test]
fn a_frame_tells_its_speed_and_its_length_in_a_pause_too() {
    let mut clock = raw_clock();
    clock.set_max_frame(SECOND);
    clock.tick(ms(0));
    let frames = [(0.25, 800), (0.0, 900)].map(|(speed, now_ms)| {
        clock.set_speed(speed);
        let frame = clock.tick(ms(now_ms));
        (frame.speed(), frame.measured, frame.elapsed)
    });
    assert_eq!(frames, [(0.25, ms(800), ms(200)), (0.0, ms(100), ms(0))]);
}

#[test]
fn a_budget_drops_whole_steps_to_the_nanosecond() {
    for (mode, speed, hz, dropped) in
        [(Mode::Fixed, 1.0, 50, 60), (Mode::Fixed, 1.0, 1000, 98), (Mode::Naive, 5.0, 50, 60)]
    {
        let (mut clock, mut stepper) = (raw_clock(), Stepper::new(mode));
        stepper.set_rate(NonZeroU32::new(hz).unwrap());
        stepper.set_budget(NonZeroU32::new(2));
        clock.set_speed(speed);
        clock.tick(ms(0));
        assert_eq!((stepper.advance(clock.tick(ms(100)), |_| {}), stepper.dropped()), (2, ms(dropped)));
    }
}

#[test]
fn presses_can_be_seen_while_they_wait() {
    let mut presses = Presses::default();
    presses.push('a');
    assert_eq!(presses.waiting(), ['a']);
}

/// A display whose pace, noise and hitches keep changing. If this fails, measure `docs/clock.md` again.
#[test]
fn the_clock_smooths_every_frame_as_it_did_when_it_was_measured() {
    let mut dice = 1_u64;
    let mut roll = |sides: u64| {
        dice = dice.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (dice >> 33) % sides
    };
    let mut clock = FrameClock::new();
    let (mut now_us, mut sum) = (0, 0_u64);
    for _ in 0..200 {
        let pace_us = [6944, 16_667, 17_500, 33_333][roll(4) as usize];
        let noise_us = [1, 50, 2000][roll(3) as usize];
        for _ in 0..[2, 3, 9, 600][roll(4) as usize] {
            now_us += pace_us + if roll(100) == 0 { roll(60_000) } else { 0 };
            let frame = clock.tick(Duration::from_micros(now_us + roll(noise_us)));
            sum = sum.wrapping_mul(31).wrapping_add(frame.elapsed.as_nanos() as u64);
        }
    }
    assert_eq!(sum, 11_236_950_201_179_107_410);
}

#[test]
fn the_first_variable_step_has_a_dt_of_zero_and_the_docs_warn_of_it() {
    let mut steps = Vec::new();
    Stepper::new(Mode::Variable).advance(FrameClock::new().tick(SECOND), |dt| steps.push(dt));
    assert_eq!(steps, [Duration::ZERO]);
    assert!(include_str!("../src/lib.rs").contains("the first `dt` is 0"));
}

#[test]
fn a_frame_far_shorter_than_a_step_gets_no_leeway_but_that_of_slow_motion() {
    // A ten-thousandth of a step is 1,666.7 ns.
    for (speed, leeway_nanos) in [(1.0, 0), (0.25, 1667)] {
        let (mut clock, mut stepper) = (FrameClock::new(), Stepper::new(Mode::Fixed));
        clock.set_speed(speed);
        for frame in 0..1000 {
            stepper.advance(clock.tick(Duration::from_micros(250 * frame)), |_| {});
            assert!(frame == 0 || stepper.leeway_nanos() == leeway_nanos, "{}", stepper.leeway_nanos());
        }
        assert_eq!(stepper.step(), Duration::from_nanos(16_666_667));
    }
}

#[test]
fn two_long_frames_that_are_unlike_are_no_new_pace() {
    let (mut clock, mut now) = (FrameClock::new(), Duration::ZERO);
    let mut last = clock.tick(now);
    for length_ms in [[10].repeat(600), vec![14, 18]].concat() {
        now += ms(length_ms);
        last = clock.tick(now);
    }
    assert!(last.elapsed < ms(14), "{:?}", last.elapsed);
}
