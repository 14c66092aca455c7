use std::time::Duration;

use culebrilla::{Frame, Mode};
use proptest::prelude::*;

use super::machine::Machine;
use super::{Driver, Report, Simulation, Time, Timing};

/// A timing that does not depend on `tuning.rs`.
pub fn timing(mode: Mode, machine: Machine) -> Timing {
    Timing { hz: 60, max_frame: ms(250), ..Timing::new(mode, machine) }
}

pub fn at_60_hz(mode: Mode, fps: f64) -> Timing {
    timing(mode, Machine::Fps(fps))
}

pub fn any_machine() -> impl Strategy<Value = Machine> {
    prop_oneof![Just(Machine::Real), Just(Machine::Uneven), (1.0..2000.0).prop_map(Machine::Fps)]
}

pub fn ms(ms: u32) -> Duration {
    Duration::from_millis(ms.into())
}

pub fn real(length_ms: u32) -> Time {
    Time::Real(Frame::exact(ms(length_ms)))
}

#[derive(Default)]
struct Tally {
    game_time: Duration,
    reports: Vec<Report>,
}

impl Simulation for Tally {
    fn step(&mut self, dt: Duration) {
        self.game_time += dt;
    }

    fn end_frame(&mut self, report: &Report) {
        self.reports.push(*report);
    }
}

fn run(driver: &mut Driver, time: Time, count: usize) -> Tally {
    let mut tally = Tally::default();
    (0..count).for_each(|_| driver.run(time, &mut tally));
    tally
}

#[test]
fn a_slow_machine_shows_fewer_pictures() {
    let mut driver = Driver::new(at_60_hz(Mode::Interpolated, 20.0));
    let pictures: Vec<usize> = (0..10).map(|_| run(&mut driver, real(10), 1).reports.len()).collect();
    assert_eq!(pictures, [0, 0, 0, 0, 1, 0, 0, 0, 0, 1]);
}

#[test]
fn the_real_machines_frame_passes_straight_through() {
    let mut frame = Frame::exact(Duration::ZERO);
    (frame.elapsed, frame.smoothed) = (ms(17), true);
    let tally = run(&mut Driver::new(timing(Mode::Variable, Machine::Real)), Time::Real(frame), 1);
    assert_eq!((tally.reports[0].frame, tally.game_time), (frame, ms(17)));
}

#[test]
fn a_hitch_is_one_frame_of_exactly_its_length_on_any_machine() {
    for machine in [Machine::Real, Machine::Fps(144.0), Machine::Uneven, Machine::Noisy] {
        for (length_ms, steps) in [(200, 12), (300, 1)] {
            let mut driver = Driver::new(timing(Mode::Fixed, machine));
            driver.inject(ms(length_ms));
            let first = run(&mut driver, real(7), 50).reports[0];
            assert_eq!((first.frame.measured, first.steps), (ms(length_ms), steps));
        }
    }
}

#[test]
fn cutting_a_long_frame_short_does_not_take_it_past_the_stall_guard() {
    let cuts: [fn(&mut Driver); 3] = [
        |driver| driver.inject(ms(200)),
        |driver| driver.set_timing(at_60_hz(Mode::Fixed, 1000.0)),
        |driver| driver.set_timing(timing(Mode::Fixed, Machine::Real)),
    ];
    for (cut, is_stall) in cuts.into_iter().flat_map(|cut| [(cut, true), (cut, false)]) {
        let mut driver = Driver::new(at_60_hz(Mode::Fixed, if is_stall { 60.0 } else { 0.5 }));
        if is_stall {
            driver.inject(ms(2000));
        }
        run(&mut driver, real(10), 170);
        cut(&mut driver);
        assert!(run(&mut driver, real(10), 31).game_time < ms(350));
    }
}

#[test]
fn smoothing_gives_the_noisy_machine_one_step_a_frame() {
    let uneven_frames = |smooth| {
        let mut driver = Driver::new(Timing { smooth, ..timing(Mode::Interpolated, Machine::Noisy) });
        run(&mut driver, Time::OneFrame, 3600).reports[600..]
            .iter()
            .filter(|report| report.steps != 1)
            .count()
    };
    assert!(uneven_frames(true) <= 1);
    assert_eq!(uneven_frames(false) > 300, crate::tuning::NOISE_MS > 0);
}

#[test]
fn slow_motion_slows_every_loop_and_machine_alike() {
    for (mode, machine) in
        Mode::ALL.into_iter().flat_map(|mode| [(mode, Machine::Real), (mode, Machine::Fps(50.0))])
    {
        let (mut driver, mut tally) =
            (Driver::new(Timing { hz: 50, ..timing(mode, machine) }), Tally::default());
        let mut clock = culebrilla::FrameClock::new();
        clock.set_speed(0.2);
        clock.tick(ms(0));
        (1..=250).for_each(|frame| driver.run(Time::Real(clock.tick(ms(20 * frame))), &mut tally));
        assert_eq!(tally.game_time, ms(1000), "{mode:?} on {machine}");
    }
}

#[test]
fn the_meter_counts_frames_and_steps_for_each_real_second() {
    for (machine, speed, rates) in [
        (Machine::Real, 1.0, (100.0, 50.0)),
        (Machine::Real, 0.2, (100.0, 10.0)),
        (Machine::Fps(25.0), 1.0, (25.0, 50.0)),
        (Machine::Fps(25.0), 0.2, (5.0, 10.0)),
    ] {
        let mut driver = Driver::new(Timing { hz: 50, ..timing(Mode::Fixed, machine) });
        let mut clock = culebrilla::FrameClock::new();
        clock.set_speed(speed);
        clock.tick(ms(0));
        for frame in 1..=250 {
            run(&mut driver, Time::Real(clock.tick(ms(10 * frame))), 1);
            assert_eq!(driver.meter.rates.is_some(), frame >= 20, "rates are known after 200 ms");
        }
        assert_eq!(driver.meter.rates, Some(rates), "{machine} at {speed}");
    }
}

#[test]
fn the_meter_holds_its_rates_for_a_second_and_shows_only_whole_samples() {
    let mut driver = Driver::new(Timing { hz: 50, ..timing(Mode::Fixed, Machine::Real) });
    run(&mut driver, real(10), 5);
    assert_eq!(driver.meter.sample().len(), 5);
    run(&mut driver, real(10), 95);
    run(&mut driver, real(20), 49);
    assert_eq!((driver.meter.rates, driver.meter.sample().len()), (Some((100.0, 50.0)), 10));
    run(&mut driver, real(20), 1);
    assert_eq!(driver.meter.rates, Some((50.0, 50.0)));
    run(&mut driver, real(0), 2500);
    assert_eq!(driver.meter.sample().len(), 2000);
}

#[test]
fn a_change_of_machine_takes_effect_at_once_and_starts_the_meter_again() {
    let mut driver = Driver::new(at_60_hz(Mode::Fixed, 2.0));
    run(&mut driver, real(10), 110);
    driver.set_timing(at_60_hz(Mode::Fixed, 100.0));
    assert_eq!(driver.meter.rates, None);
    let lengths: Vec<_> = run(&mut driver, real(10), 40).reports.iter().map(|report| report.lasted).collect();
    assert_eq!((lengths.len(), &lengths[..2]), (41, &[ms(100), ms(10)][..]));
    assert_eq!(driver.meter.rates, Some((82.0, 60.0)));
}

#[test]
fn the_noisy_machine_has_the_noise_that_it_claims_and_the_uneven_one_goes_round_its_list() {
    let noises = (0..2000).map(|index| Machine::Noisy.noise(index));
    let (most, span) = (noises.max().unwrap(), ms(2 * crate::tuning::NOISE_MS));
    assert!(most <= span && most >= span * 9 / 10, "{most:?}");

    let listed = crate::tuning::UNEVEN_FRAMES_MS.repeat(2);
    let reports =
        run(&mut Driver::new(timing(Mode::Fixed, Machine::Uneven)), Time::OneFrame, listed.len()).reports;
    assert!(reports.iter().map(|report| report.lasted).eq(listed.into_iter().map(ms)));
}

#[test]
fn only_a_machine_with_a_noisy_clock_offers_smoothing() {
    let machines = [Machine::Real, Machine::Noisy, Machine::Uneven, Machine::Fps(60.0)];
    assert_eq!(machines.map(Machine::is_smoothable), [true, true, false, false]);
}

#[test]
fn the_real_clock_stalls_where_the_tuning_says() {
    let (mut clock, limit) = (super::real_clock(), ms(crate::tuning::MAX_FRAME_MS));
    clock.tick(ms(0));
    assert!(clock.tick(limit).dropped.is_zero());
    assert!(!clock.tick(2 * limit + ms(1)).dropped.is_zero());
}

#[test]
fn a_paused_clock_makes_no_frame() {
    let mut clock = culebrilla::FrameClock::new();
    clock.set_speed(0.0);
    clock.tick(ms(0));
    let mut driver = Driver::new(timing(Mode::Naive, Machine::Real));
    assert!(run(&mut driver, Time::Real(clock.tick(ms(20))), 3).reports.is_empty());
}

proptest! {
    #![proptest_config(crate::world::tests::seeded())]

    #[test]
    fn time_is_conserved_across_switches_and_hitches(
        script in prop::collection::vec((1..4_usize, any_machine(), prop::option::weighted(0.1, 1..600_u32), 1..=20_u32), 1..200),
    ) {
        let (mut driver, mut tally, mut fed) = (Driver::new(at_60_hz(Mode::Fixed, 60.0)), Tally::default(), ms(0));
        for (mode, machine, hitch_ms, real_ms) in script {
            driver.set_timing(Timing { hz: 50, ..timing(Mode::ALL[mode], machine) });
            hitch_ms.into_iter().for_each(|hitch_ms| driver.inject(ms(hitch_ms)));
            driver.run(real(real_ms), &mut tally);
            fed += ms(real_ms);
            let dropped: Duration = tally.reports.iter().map(|report| report.frame.dropped).sum();
            let waiting = driver.stepper().pending() + driver.source().frame_age();
            prop_assert_eq!((tally.game_time + waiting + dropped, driver.machine_time()), (fed, fed));
        }
    }
}
