//! Programs that between them use every public item, as it was released. They are added to, and their code is never edited.

use std::fmt::Debug;
use std::hash::Hash;
use std::num::NonZeroU32;
use std::time::Duration;

use culebrilla::{
    Blended, Frame, FrameCap, FrameClock, Mode, Playtester, Presses, Stepper, assert_same_on_every_machine,
    assert_same_on_every_machine_for,
};

fn is_plain_data<T: Copy + Debug + Default + Eq + Send + Sync + Unpin>() {}
fn is_a_value<T: Clone + Debug + Send + Sync + Unpin + std::panic::UnwindSafe>() {}
fn is_a_key<T: Hash>() {}

#[test]
fn the_clock_the_four_modes_and_the_stepper() {
    is_plain_data::<Frame>();
    is_plain_data::<Mode>();
    is_a_key::<Mode>();
    is_a_value::<FrameClock>();
    is_a_value::<Stepper>();
    let ms = Duration::from_millis;

    let mut clock: FrameClock = FrameClock::default();
    clock.set_smoothing(false);
    clock.set_max_frame(ms(100));
    assert_eq!(clock.tick(ms(1000)), Frame::default());
    let frame: Frame = clock.tick(ms(1050));
    assert_eq!(frame, Frame::exact(ms(50)));
    let Frame { measured, elapsed, dropped, smoothed, .. } = clock.tick(ms(2050));
    assert_eq!((measured, elapsed, dropped, smoothed), (ms(1000), ms(50), ms(950), false));
    assert_eq!(FrameClock::new().debt_nanos(), 0_i64);

    assert_eq!(Mode::default(), Mode::Interpolated);
    for (number, mode) in
        [Mode::Naive, Mode::Variable, Mode::Fixed, Mode::Interpolated].into_iter().enumerate()
    {
        let expected: (u64, Duration, Duration, f64) = match mode {
            Mode::Naive => (1, ms(20), ms(0), 1.0),
            Mode::Variable => (1, ms(50), ms(0), 1.0),
            Mode::Fixed => (2, ms(40), ms(10), 1.0),
            Mode::Interpolated => (2, ms(40), ms(10), 0.5),
        };
        let mut stepper = Stepper::new(Mode::Naive);
        stepper.set_mode(mode);
        stepper.set_rate(NonZeroU32::new(50).unwrap());
        let (mut by_hand, mut simulated) = (Frame::default(), Duration::ZERO);
        by_hand.elapsed = frame.elapsed;
        let steps = stepper.advance(by_hand, |dt: Duration| simulated += dt);
        assert_eq!((steps, simulated, stepper.pending(), stepper.blend()), expected);
        assert_eq!((stepper.step(), mode as usize), (ms(20), number));
    }
}

#[test]
fn presses_blending_speed_a_budget_and_a_cap() {
    is_a_value::<Presses<u8>>();
    is_a_value::<FrameCap>();
    is_a_value::<Blended<f32>>();
    let ms = Duration::from_millis;

    let mut presses: Presses<char> = Presses::default();
    presses.push('a');
    presses.push('b');
    assert_eq!(presses.waiting(), &['a', 'b']);
    assert_eq!([presses.take(), presses.take()], [vec!['a', 'b'], Vec::new()]);

    let mut place: Blended<f32> = Blended::new(2.0);
    place.step_to(6.0);
    assert_eq!((place, place.at(0.25_f32)), (Blended { previous: 2.0, current: 6.0 }, 3.0));
    place.jump_to(0.0);
    assert_eq!(place, Blended::default());

    let mut clock = FrameClock::new();
    clock.set_smoothing(false);
    clock.set_speed(0.5_f64);
    clock.tick(ms(0));
    let frame = clock.tick(ms(200));
    assert_eq!((frame.speed(), frame.elapsed), (0.5_f64, ms(100)));

    let mut stepper = Stepper::new(Mode::Fixed);
    stepper.set_rate(NonZeroU32::new(50).unwrap());
    stepper.set_budget(NonZeroU32::new(2));
    assert_eq!((stepper.advance(frame, |_| {}), stepper.dropped()), (2, ms(60)));

    let mut cap = FrameCap::default();
    assert_eq!([cap.wait(ms(4), 100_u32), cap.wait(ms(12), 100)], [ms(6), ms(8)]);
}

#[test]
fn blending_by_a_function_and_what_a_stepper_shows() {
    let all: [Mode; 4] = Mode::ALL;
    assert_eq!(all.map(Mode::is_fixed), [false, false, true, true]);
    const { assert!(Mode::Fixed.is_fixed()) };

    let mut name = Blended::new(String::from("a"));
    name.begin_step().push('b');
    assert_eq!(
        name.at_with(7, |from: &String, to: &String, blend: u8| format!("{from} {to} {blend}")),
        "a ab 7"
    );

    let mut stepper = Stepper::new(Mode::Fixed);
    stepper.advance(Frame::exact(Duration::from_millis(5)), |_| {});
    assert_eq!((stepper.pending_nanos(), stepper.leeway_nanos()), (5_000_000_i64, 0_i64));
}

#[test]
fn the_check_and_its_playtester() {
    is_a_value::<Playtester>();
    let game: (u32, u32, u32, f32) = assert_same_on_every_machine(
        Default::default,
        |game: &mut (u32, u32, u32, f32), _: Frame, tester: &Playtester| {
            let copy: Playtester = *tester;
            game.0 = copy.beat();
            game.1 += u32::from(tester.presses("jump", 0.25_f32));
            game.2 += u32::from(tester.begins_beat() && tester.holds(('x', 1), 0.5_f32));
            game.3 = tester.number("x", 0.0_f32..800.0);
        },
    );
    assert_eq!(game, (1199, 320, 603, 621.46906));
}

#[test]
fn the_check_for_a_chosen_length() {
    let beat = assert_same_on_every_machine_for(Duration::from_secs(2), u32::default, |beat, _, tester| {
        *beat = tester.beat()
    });
    assert_eq!(beat, 7);
}

/// A new public item is for ever, so it must be used above before it is released.
#[test]
fn no_public_item_is_left_out() {
    let programs = include_str!("released_library.rs");
    let public_files = [
        include_str!("../src/timing/blended.rs"),
        include_str!("../src/timing/cap.rs"),
        include_str!("../src/timing/check/mod.rs"),
        include_str!("../src/timing/check/playtester.rs"),
        include_str!("../src/timing/clock.rs"),
        include_str!("../src/timing/loops.rs"),
        include_str!("../src/timing/presses.rs"),
    ];
    let words = |text: &'static str| text.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
    let lines = public_files.into_iter().chain([include_str!("../src/lib.rs")]).flat_map(str::lines);
    // A `pub` constant of a whole file is for the library's other files alone.
    let public = lines.filter(|line| {
        line.trim().starts_with("pub ") && !line.starts_with("pub const") && !line.contains(" mod ")
    });
    let mut count = 0;
    for line in public {
        let names: Vec<&str> = match line.strip_prefix("pub use ") {
            Some(path) => words(path.rsplit("::").next().unwrap()).filter(|word| !word.is_empty()).collect(),
            None => words(line.trim())
                .filter(|word| !["pub", "const", "fn", "struct", "enum"].contains(word))
                .take(1)
                .collect(),
        };
        for name in names {
            assert!(words(programs).any(|word| word == name), "no released program uses {name}");
            count += 1;
        }
    }
    assert!(count > 50, "{count}");
}
