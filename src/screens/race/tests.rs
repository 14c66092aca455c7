//! The lesson's eight claims, with its own numbers, and what the lab shows of them.

use std::time::Duration;

use culebrilla::{Frame, Mode, Stepper};

use super::Race;
use super::flight::Flight;
use super::lane::Lane;
use super::scenes::{SCENES, Scene, Setup, follow, jump, machines, modes, presses, shot, spiral};
use super::verdict::Outcome;
use crate::driver::machine::Machine;
use crate::driver::tests::{at_60_hz, ms, real, timing};
use crate::driver::{Simulation, Time, Timing};
use crate::screens::Screen;
use crate::screens::loop_view::LoopView;
use crate::tuning::{LAB_SPEED_PX_PER_S, RACE_MACHINES_FPS, UNEVEN_FRAMES_MS};
use crate::ui::controls::Action;
use crate::ui::settings::Settings;
use crate::ui::text::Language;
use crate::ui::theme::{GOLD, GREEN, RED};
use crate::ui::widgets::TRACK_PX;

const SECOND: Duration = Duration::from_secs(1);

fn thousandths(px: f64) -> f64 {
    (px * 1000.0).round() / 1000.0
}

/// For each frame, the steps that it ran and the pixels that it moved the drawn bullet.
fn frames(mode: Mode, speed_px_per_s: f64, lengths: &[Duration]) -> Vec<(u64, f64)> {
    let (mut stepper, mut bullet) = (Stepper::new(mode), Flight::new(speed_px_per_s).bullet);
    let frame = |&length| {
        let before_px = bullet.drawn_px(stepper.blend());
        let steps = stepper.advance(Frame::exact(length), |dt| bullet.fly(dt));
        (steps, thousandths(bullet.drawn_px(stepper.blend()) - before_px))
    };
    lengths.iter().map(frame).collect()
}

fn lane(timing: Timing, speed_px_per_s: f64, time: Option<Duration>) -> Lane {
    let mut flight = Flight::new(speed_px_per_s);
    flight.finish_px = if time.is_some() { f64::INFINITY } else { TRACK_PX };
    Lane::new(timing, flight).run(time)
}

fn px_after(timing: Timing, speed_px_per_s: f64, time: Duration) -> f64 {
    lane(timing, speed_px_per_s, Some(time)).figures()[3].parse().unwrap()
}

pub fn advance(screen: &mut dyn Screen, time: Time) {
    for (driver, simulation) in screen.simulations() {
        driver.run(time, simulation);
    }
}

#[test]
fn claim_1_the_naive_loop_runs_at_the_machines_speed() {
    let px = [20.0, 50.0, 100.0, 1000.0].map(|fps| px_after(at_60_hz(Mode::Naive, fps), 60.0, SECOND));
    assert_eq!(px, [20.0, 50.0, 100.0, 1000.0]);
}

#[test]
fn claim_2_scaled_by_elapsed_time_every_machine_agrees() {
    assert_eq!(
        frames(Mode::Variable, 1.0, &[SECOND, SECOND * 10, SECOND / 10]),
        [(1, 1.0), (1, 10.0), (1, 0.1)]
    );
    assert_eq!(
        [50.0, 100.0, 1000.0].map(|fps| px_after(at_60_hz(Mode::Variable, fps), 1.0, SECOND)),
        [1.0; 3]
    );
}

#[test]
fn claim_3_positions_need_fractions_of_a_pixel() {
    assert_eq!(
        [ms(1), SECOND].map(|time| px_after(at_60_hz(Mode::Variable, 1000.0), 1.0, time)),
        [0.001, 1.0]
    );
}

#[test]
fn claim_4_a_fixed_step_runs_60_30_1_or_no_updates() {
    let steps = [SECOND, SECOND / 2, SECOND / 60, SECOND / 61]
        .map(|length| frames(Mode::Fixed, 60.0, &[length])[0].0);
    assert_eq!(steps, [60, 30, 1, 0]);
}

#[test]
fn claim_5_left_over_time_carries_into_the_next_frame() {
    let mut loop_view = LoopView::new(Settings::new(at_60_hz(Mode::Fixed, 144.0)), None);
    (0..5).for_each(|_| advance(&mut loop_view, Time::OneFrame));
    assert_eq!(
        loop_view.subject.live.history.iter().map(|report| report.steps).collect::<Vec<_>>(),
        [0, 0, 1, 0, 1]
    );
    assert_eq!(
        (
            loop_view.subject.live.history[2].left_ns / 1000,
            loop_view.subject.live.history[3].carried_ns / 1000
        ),
        (4166, 4166)
    );
}

#[test]
fn claim_6_a_longer_frame_is_a_bigger_move_or_more_updates() {
    assert_eq!(frames(Mode::Variable, 60.0, &[ms(50), ms(200)]), [(1, 3.0), (1, 12.0)]);
    assert_eq!(frames(Mode::Fixed, 60.0, &[ms(50), ms(200)]), [(3, 3.0), (12, 12.0)]);
}

#[test]
fn claim_7_both_cope_with_uneven_frames() {
    for mode in [Mode::Variable, Mode::Fixed] {
        let moves = frames(mode, 60.0, &[5, 240, 17, 90, 148, 1, 249, 250].map(ms));
        assert_eq!(thousandths(moves.iter().map(|frame| frame.1).sum()), 60.0);
    }
}

#[test]
fn claim_8_fixed_logic_and_interpolated_drawing_combine() {
    let [fixed, smooth] = [Mode::Fixed, Mode::Interpolated].map(|mode| frames(mode, 60.0, &[ms(10); 100]));
    assert!(fixed.iter().zip(&smooth).all(|(fixed, smooth)| fixed.0 == smooth.0));
    assert!(fixed.iter().all(|frame| frame.1 == 0.0 || frame.1 == 1.0));
    assert!(smooth[2..].iter().all(|frame| frame.1 == 0.6));
}

#[test]
fn the_naive_race_takes_40_16_8_and_0_8_seconds() {
    let finish_ms = |fps| lane(at_60_hz(Mode::Naive, fps), 60.0, None).entry.time.as_millis();
    assert_eq!([20.0, 50.0, 100.0, 1000.0].map(finish_ms), [40_000, 16_000, 8000, 800]);
}

#[test]
fn the_uneven_machine_keeps_time() {
    let lap = ms(UNEVEN_FRAMES_MS.iter().sum());
    let timing = Timing { max_frame: SECOND, ..timing(Mode::Variable, Machine::Uneven) };
    assert_eq!(px_after(timing, 1000.0, lap * 10), lap.as_millis() as f64 * 10.0);
}

#[test]
fn only_a_lanes_own_machine_affects_its_result() {
    for scene in SCENES {
        let results = |stalls: bool| {
            let mut race = Race::new(scene, Settings::new(timing(Mode::Fixed, Machine::Real)));
            let mut hidden = Frame::exact(ms(20));
            (hidden.measured, hidden.dropped) = (ms(30_020), ms(30_000));
            for frame in 0..1000 {
                advance(&mut race, if stalls && frame % 100 == 0 { Time::Real(hidden) } else { real(20) });
            }
            race.lanes.iter().map(|lane| (lane.entry.time, lane.figures())).collect::<Vec<_>>()
        };
        assert_eq!(results(true), results(false), "{}", scene.name);
    }
}

#[test]
fn the_looping_bullet_is_never_drawn_between_the_ends() {
    let mut loop_view = LoopView::new(Settings::new(at_60_hz(Mode::Interpolated, 60.0)), None);
    let (step_px, mut laps) = (f64::from(LAB_SPEED_PX_PER_S) / 60.0, 0);
    for _ in 0..(3.5 * TRACK_PX / step_px) as u32 {
        let before_px = loop_view.subject.live.bullet_px.previous;
        advance(&mut loop_view, Time::OneFrame);
        let bullet_px = loop_view.subject.live.bullet_px;
        laps += u32::from(bullet_px.previous < before_px);
        assert_eq!(thousandths(bullet_px.at(0.5) - bullet_px.previous), thousandths(step_px / 2.0));
    }
    assert_eq!(laps, 3);
}

const FOUR_MACHINES: [Machine; 4] =
    [Machine::Fps(20.0), Machine::Fps(50.0), Machine::Fps(100.0), Machine::Fps(1000.0)];

/// Each lane's figures, with spaces between them.
fn figures(scene: &Scene, mode: Mode, is_cured: bool) -> Vec<String> {
    lanes(scene, mode, is_cured).into_iter().map(|lane| lane.run(None).figures().join(" ")).collect()
}

/// What a class reads beside each lane when it has finished, and in what colour.
fn verdicts(lanes: Vec<Lane>) -> Vec<String> {
    lanes.into_iter().map(|lane| verdict(&lane.run(None))).collect()
}

fn verdict(lane: &Lane) -> String {
    let verdict = lane.verdict(Language::English);
    let colors = [(GREEN, "green"), (RED, "red"), (GOLD, "gold")];
    let color = colors.iter().find(|known| known.0 == verdict.color()).map_or("plain", |known| known.1);
    format!("{} ({color})", verdict.words.replace('\n', " "))
}

fn lanes(scene: &Scene, mode: Mode, is_cured: bool) -> Vec<Lane> {
    scene.lanes_for(Setup { timing: timing(mode, Machine::Real), is_cured }, &FOUR_MACHINES)
}

#[test]
fn the_jump_says_lands_only_if_it_reached_the_ledge_and_ends_on_what_it_reached() {
    assert_eq!(
        verdicts(lanes(&jump::SCENE, Mode::Variable, false)),
        [
            "✕ Only 135 px (red)",
            "✓ Lands 144 px (green)",
            "✓ Lands 147 px (green)",
            "✓ Lands 149.7 px (green)"
        ]
    );
    let ended_ms = |lane: Lane| lane.run(None).entry.time.as_millis();
    let times: Vec<u128> = lanes(&jump::SCENE, Mode::Variable, false).into_iter().map(ended_ms).collect();
    assert_eq!(times, [950, 580, 610, 627]);
    let rising = lanes(&jump::SCENE, Mode::Variable, true).remove(2).run(Some(ms(100)));
    assert_eq!(verdict(&rising), "54 px (plain)");
}

#[test]
fn the_shot_says_hit_only_if_it_hit() {
    let shot =
        |fps, is_cured| shot::lane(Setup { timing: at_60_hz(Mode::Variable, fps), is_cured }, 960, 500, 25);
    assert_eq!(
        verdicts(vec![shot(20.0, false), shot(50.0, false), shot(20.0, true)]),
        ["✕ Skipped: 48 px a step (red)", "✓ Hit (green)", "✓ Hit (green)"]
    );
    // Just short of the stone, and then just past it.
    assert_eq!(verdict(&shot(20.0, false).run(Some(ms(500)))), "10 steps, 48 px a step (plain)");
    assert!(verdict(&shot(20.0, false).run(Some(ms(550)))).starts_with('✕'));
    assert_eq!([false, true].map(|is_cured| shot(20.0, is_cured).run(None).entry.steps), [13, 11]);
}

#[test]
fn the_stone_is_hit_from_its_near_side_to_its_far_side() {
    // One step a second, so the first lands at the bullet's speed.
    let hits = |px| {
        let timing = Timing { hz: 1, ..at_60_hz(Mode::Fixed, 60.0) };
        shot::lane(Setup { timing, is_cured: false }, px, 510, 25).run(None).figures().concat()
    };
    assert_eq!([487, 488, 512, 513].map(hits).concat(), "0110");
}

#[test]
fn the_camera_is_called_sluggish_abrupt_or_right() {
    assert_eq!(
        verdicts(lanes(&follow::SCENE, Mode::Variable, false))[1..3],
        ["✕ Sluggish: 34.9% to go (red)", "✕ Abrupt: 12.2% to go (red)"]
    );
    assert_eq!(verdicts(lanes(&follow::SCENE, Mode::Variable, true)), ["✓ 28.2% to go (green)"; 4]);
    assert_eq!(verdict(&lanes(&follow::SCENE, Mode::Fixed, false).remove(0).run(Some(ms(100)))), " (plain)");
}

#[test]
fn presses_get_a_tick_only_if_each_was_seen_once() {
    assert_eq!(verdicts(lanes(&presses::SCENE, Mode::Fixed, false))[0], "Made: 1000, seen: 3000 ✕ (red)");
    assert_eq!(verdicts(lanes(&presses::SCENE, Mode::Fixed, true)), ["Made: 1000, seen: 1000 ✓ (green)"; 4]);
    // About three a second, which a class can follow.
    let took_s = lanes(&presses::SCENE, Mode::Fixed, true).remove(0).run(None).entry.time.as_secs();
    assert!((330..370).contains(&took_s), "{took_s}");
}

#[test]
fn the_spiral_is_called_settled_slowed_or_frozen() {
    let first = verdicts(lanes(&spiral::SCENE, Mode::Fixed, false));
    assert_eq!(first[2..], ["✓ 100% speed: 34–49 ms frames (green)", "✕ Frozen: frames over 1 s (red)"]);
    assert_eq!(verdicts(lanes(&spiral::SCENE, Mode::Fixed, true))[3], "● 80% speed: 104 ms frames (gold)");
    // The bars show the frames that the verdict is about to speak of.
    let halfway = lanes(&spiral::SCENE, Mode::Fixed, false).remove(2).run(Some(SECOND * 3));
    assert_eq!(verdict(&halfway), "Tallest bar: 49 ms (plain)");
    let halfway = lanes(&spiral::SCENE, Mode::Fixed, true).remove(3).run(Some(SECOND * 3));
    assert_eq!(verdict(&halfway), "Tallest bar: 104 ms (plain)");
    assert_eq!(halfway.entry.racer.name(Language::English).unwrap(), "20 ms\na step");
}

#[test]
fn a_flight_tells_its_steps_and_then_its_time() {
    let timing = at_60_hz(Mode::Variable, 20.0);
    assert_eq!(verdict(&lane(timing, 60.0, Some(SECOND))), "20 steps, 3 px a step (plain)");
    assert_eq!(verdict(&lane(timing, 60.0, None)), "Finished in 13.35 s (plain)");
    let counts = lane(at_60_hz(Mode::Fixed, 20.0), 60.0, Some(SECOND)).figures();
    assert_eq!(counts, ["20", "60", "1.000", "60.000"]);
}

#[test]
fn a_flight_leaves_a_dot_at_each_step_that_can_be_told_apart_and_is_on_the_track() {
    let dots = |speed_px_per_s| {
        let mut flight = Flight::new(speed_px_per_s);
        (0..4).for_each(|_| flight.step(SECOND));
        Vec::from_iter(flight.landings_px())
    };
    assert_eq!(dots(10.0), [10.0, 20.0, 30.0, 40.0]);
    assert_eq!(dots(0.5), [0.5, 1.5]);
    assert_eq!(dots(TRACK_PX / 2.0), [TRACK_PX / 2.0, TRACK_PX]);
}

#[test]
fn a_racer_is_drawn_between_its_steps_until_it_finishes() {
    let timing = at_60_hz(Mode::Interpolated, 240.0);
    assert_eq!(thousandths(lane(timing, 60.0, Some(ms(21))).blend()), 0.25);
    assert_eq!(lane(timing, 60.0, None).blend(), 1.0);
}

#[test]
fn a_lane_remembers_that_the_guard_dropped_some_of_its_time() {
    let has_stalled = |hitch_ms| {
        let mut lane = Lane::new(at_60_hz(Mode::Variable, 20.0), Flight::new(60.0));
        lane.driver.inject(ms(hitch_ms));
        lane.run(Some(SECOND)).entry.has_stalled
    };
    assert_eq!([250, 251].map(has_stalled), [false, true]);
}

#[test]
fn lanes_differ_by_their_machine_or_by_their_loop_and_are_named_for_it() {
    let timings = |scene| {
        let race = Race::new(scene, Settings::new(at_60_hz(Mode::Fixed, 50.0)));
        assert!(race.lanes.iter().all(|lane| lane.entry.racer.name(Language::English).is_none()));
        Vec::from_iter(race.lanes.iter().map(|lane| lane.driver.timing()))
    };
    assert_eq!(timings(&modes::SCENE), Mode::ALL.map(|mode| at_60_hz(mode, 50.0)));
    let steady = RACE_MACHINES_FPS.map(|fps| at_60_hz(Mode::Fixed, fps.into()));
    let uneven = timing(Mode::Fixed, Machine::Uneven);
    assert_eq!(timings(&machines::SCENE), [&steady[..], &[uneven]].concat());
}

#[test]
fn space_goes_through_every_scene_and_the_address_follows() {
    let mut race = Race::on_its_fault(SCENES[0]);
    assert_eq!(race.parameters(), []);
    for scene in &SCENES[1..] {
        race.act(Action::SpaceDown);
        assert_eq!(race.parameters(), [("scene", scene.name.to_string())]);
    }
}

#[test]
fn the_jump_promises_the_peak_that_its_cure_reaches() {
    let about = (jump::SCENE.about)(Language::English);
    assert_eq!(about, "It should peak at the line, 150 px. The ledge is at 140.");
}

#[test]
fn the_shot_depends_on_the_machine_only_with_a_variable_step_and_the_cure_always_hits() {
    let hits = |mode, hz, is_cured| {
        let setup = |machine| Setup { timing: Timing { hz, ..timing(mode, machine) }, is_cured };
        FOUR_MACHINES
            .map(|machine| shot::lane(setup(machine), 960, 500, 25).run(None).figures().concat())
            .concat()
    };
    assert_eq!(
        [hits(Mode::Variable, 60, false), hits(Mode::Fixed, 60, false), hits(Mode::Fixed, 10, false)],
        ["0111", "1111", "0000"]
    );
    assert_eq!([hits(Mode::Variable, 60, true), hits(Mode::Fixed, 10, true)], ["1111", "1111"]);
}

#[test]
fn a_fixed_step_makes_the_jump_the_same_and_the_cure_makes_it_right() {
    assert_eq!(figures(&jump::SCENE, Mode::Variable, false), ["135.0", "144.0", "147.0", "149.7"]);
    assert_eq!(figures(&jump::SCENE, Mode::Fixed, false), ["145.0"; 4]);
    [Mode::Variable, Mode::Fixed]
        .into_iter()
        .for_each(|mode| assert_eq!(figures(&jump::SCENE, mode, true), ["150.0"; 4]));
}

#[test]
fn the_camera_follows_alike_with_a_fixed_step_or_the_cure() {
    assert_eq!(figures(&follow::SCENE, Mode::Variable, false), ["65.6", "34.9", "12.2", "0.0"]);
    for (mode, is_cured) in [(Mode::Fixed, false), (Mode::Fixed, true), (Mode::Variable, true)] {
        assert_eq!(figures(&follow::SCENE, mode, is_cured), ["28.2"; 4]);
    }
    // On the way, too: one cured step of 50 ms keeps what three of the author's did.
    assert_eq!(lanes(&follow::SCENE, Mode::Variable, true).remove(0).run(Some(ms(50))).figures(), ["72.9"]);
}

#[test]
fn a_fixed_step_repeats_or_loses_presses_unless_they_wait_for_a_step() {
    let seen: Vec<f64> =
        figures(&presses::SCENE, Mode::Fixed, false).iter().map(|percent| percent.parse().unwrap()).collect();
    assert!(
        seen[0] == 300.0
            && seen[1..].iter().zip([120.0, 60.0, 6.0]).all(|(seen, about)| (seen - about).abs() < 3.0),
        "{seen:?}"
    );
    for (mode, is_cured) in [(Mode::Variable, false), (Mode::Variable, true), (Mode::Fixed, true)] {
        assert_eq!(figures(&presses::SCENE, mode, is_cured), ["100.0"; 4]);
    }
}

#[test]
fn only_steps_slower_than_time_spiral_and_the_budget_stops_them() {
    let [first, cured] = [false, true].map(|is_cured| figures(&spiral::SCENE, Mode::Fixed, is_cured));
    assert_eq!(cured, ["5 5.7 100", "10 10.0 100", "15 40.0 100", "20 104.0 80"]);
    assert_eq!(first[..3], cured[..3]);
    let frozen = spiral::SCENE
        .lanes_for(Setup { timing: at_60_hz(Mode::Fixed, 60.0), is_cured: false }, &[])
        .remove(3)
        .run(None);
    assert!(frozen.entry.time < SECOND * 5 && frozen.figures()[1].parse::<f64>().unwrap() > 1000.0);
}

#[test]
fn the_spiral_quotes_the_loop_that_runs_and_ignores_the_chosen_machine() {
    let quoted = |mode| spiral::SCENE.cure.unwrap()("cure", mode)[1];
    assert_eq!(quoted(Mode::Fixed), "self.stored -= self.over_budget(leeway);");
    assert_eq!(quoted(Mode::Variable), "update(elapsed);");
    let on = |machine| results(&Race::new(&spiral::SCENE, Settings::new(timing(Mode::Fixed, machine))));
    assert_eq!(on(Machine::Fps(20.0)), on(Machine::Real));
}

#[test]
fn each_cure_shows_one_to_four_lines_of_its_own_for_each_version() {
    let cures: Vec<_> = SCENES.iter().filter_map(|scene| scene.cure).collect();
    assert!(!cures.is_empty());
    for [first, cured] in cures.iter().map(|cure| ["first", "cure"].map(|name| cure(name, Mode::Fixed))) {
        assert!(
            first != cured && [&first, &cured].iter().all(|lines| (1..=4).contains(&lines.len())),
            "{first:?} {cured:?}"
        );
    }
}

#[test]
fn a_hitch_shows_as_one_long_jump_or_many_even_steps() {
    let verdicts = [Mode::Variable, Mode::Fixed].map(|mode| {
        let mut lane = Lane::new(at_60_hz(mode, 20.0), Flight::new(60.0));
        lane.driver.inject(ms(crate::tuning::HITCH_MS.max(200)));
        let lane = lane.run(Some(SECOND));
        lane.verdict(Language::English).words
    });
    assert_eq!(verdicts, ["Hitch, magnified:\n1 step of 12 px", "Hitch, magnified:\n12 steps of 1 px"]);
}

/// Each lane's figures after ten seconds, or at its finish.
pub fn results(race: &Race) -> Vec<Vec<String>> {
    let mut race = Race::new(race.scene, race.settings);
    advance(&mut race, real(10_000));
    race.lanes.iter().map(Lane::figures).collect()
}

/// The lesson quotes these. The figure's first presses happen to be luckier than the thousand that `race` counts.
#[test]
fn at_1000_fps_the_figure_loses_8_or_9_presses_in_10_in_its_first_minute_and_94_in_100_in_the_end() {
    let mut lane = lanes(&presses::SCENE, Mode::Fixed, false).remove(3);
    let lost_percent = |lane: &Lane| {
        let verdict = lane.verdict(Language::English).words;
        let counts: Vec<f64> = verdict.split([' ', ',']).filter_map(|word| word.parse().ok()).collect();
        100.0 * (1.0 - counts[1] / counts[0])
    };
    lane = lane.run(Some(Duration::from_secs(4)));
    for second in 5..=60 {
        lane = lane.run(Some(Duration::from_secs(1)));
        assert!((80.0..95.0).contains(&lost_percent(&lane)), "after {second} s");
    }
    assert_eq!(lost_percent(&lane.run(None)).round(), 94.0);
}

/// Every rate on one machine, and every machine at one rate. A fixed step's result depends on the first, and a variable one's on the second.
fn every_timing() -> Vec<Timing> {
    let mut timings = Vec::new();
    for rate in 1..=1000 {
        for mode in [Mode::Naive, Mode::Fixed] {
            timings.push(Timing { hz: rate, ..at_60_hz(mode, 50.0) });
        }
        for fps in [f64::from(rate), 1.0 + f64::from(rate) / 10.0] {
            timings.push(at_60_hz(Mode::Variable, fps));
        }
    }
    for mode in Mode::ALL {
        timings.extend([Machine::Uneven, Machine::Noisy].map(|machine| timing(mode, machine)));
    }
    timings
}

/// A lane's outcome, and the numbers that stand beside it. Its mark must be that outcome's.
fn read(lane: &Lane) -> (Outcome, Vec<f64>) {
    let verdict = lane.verdict(Language::English);
    for (mark, outcome) in [('✓', Outcome::Right), ('●', Outcome::OffSpeed), ('✕', Outcome::Wrong)] {
        assert_eq!(verdict.words.contains(mark), verdict.outcome == outcome, "{}", verdict.words);
    }
    let words = verdict.words.split(|letter: char| !letter.is_ascii_digit() && letter != '.');
    (verdict.outcome, words.filter_map(|word| word.parse().ok()).collect())
}

#[test]
fn the_jump_the_camera_and_the_shot_agree_with_their_numbers_at_every_rate_and_on_every_machine() {
    for timing in every_timing() {
        for is_cured in [false, true] {
            let setup = Setup { timing, is_cured };
            let ended = |scene: &Scene| read(&scene.lanes_for(setup, &[timing.machine]).remove(0).run(None));
            let (outcome, peak_px) = ended(&jump::SCENE);
            assert_eq!(outcome == Outcome::Right, peak_px[0] >= 140.0, "{peak_px:?}, {timing:?}");
            let (outcome, gap_percent) = ended(&follow::SCENE);
            assert_eq!(outcome == Outcome::Right, gap_percent[0] == 28.2, "{gap_percent:?}, {timing:?}");
            let shot = shot::lane(setup, 960, 500, 25).run(None);
            let (outcome, step_px) = read(&shot);
            assert_eq!(outcome == Outcome::Right, shot.figures() == ["1"], "{timing:?}");
            assert!(outcome == Outcome::Right || step_px[0] > 25.0, "{step_px:?}, {timing:?}");
        }
    }
}

#[test]
fn presses_never_get_a_cross_beside_totals_that_agree() {
    for hz in (1..=70).chain([100, 144, 1000]) {
        for machine in [Machine::Fps(20.0), Machine::Fps(50.0), Machine::Uneven, Machine::Noisy] {
            let setup = Setup { timing: Timing { hz, ..timing(Mode::Fixed, machine) }, is_cured: false };
            let mut lane = presses::SCENE.lanes_for(setup, &[machine]).remove(0);
            for _ in 0..200 {
                lane = lane.run(Some(ms(100)));
                let (outcome, numbers) = read(&lane);
                if lane.verdict(Language::English).words.starts_with("Lost") {
                    assert!(outcome == Outcome::Wrong && numbers[0] > 0.0);
                } else {
                    assert_eq!(outcome == Outcome::Right, numbers[0] == numbers[1], "{hz} Hz, {machine}");
                }
            }
        }
    }
}

#[test]
fn the_spiral_gets_a_tick_only_at_full_speed_and_if_its_frames_settle() {
    for hz in 1..=1000 {
        for (mode, is_cured) in
            [(Mode::Naive, false), (Mode::Variable, false), (Mode::Fixed, false), (Mode::Fixed, true)]
        {
            let setup = Setup { timing: Timing { hz, ..timing(mode, Machine::Real) }, is_cured };
            for (lane, cost_ms) in spiral::SCENE.lanes_for(setup, &[]).into_iter().zip([5, 10, 15, 20]) {
                let (outcome, numbers) = read(&lane.run(None));
                let must_spiral = mode.is_fixed() && !is_cured && cost_ms * hz >= 1000;
                assert_eq!(outcome == Outcome::Wrong, must_spiral, "{cost_ms} ms at {hz} Hz");
                assert!(outcome != Outcome::OffSpeed || is_cured || mode == Mode::Naive, "{hz} Hz");
                if outcome != Outcome::Wrong {
                    assert_eq!(
                        outcome == Outcome::Right,
                        numbers[0] == 100.0,
                        "{numbers:?}, {cost_ms} ms at {hz} Hz"
                    );
                    assert!(numbers.last() <= Some(&250.0), "{numbers:?}");
                }
            }
        }
    }
}
