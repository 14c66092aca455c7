//! A program written against the first release, which uses every public item. It is never edited.

use std::fmt::Debug;
use std::hash::Hash;
use std::num::NonZeroU32;
use std::time::Duration;

use culebrilla::{Frame, FrameClock, Mode, Stepper};

fn is_plain_data<T: Copy + Debug + Default + Eq + Send + Sync + Unpin>() {}
fn is_a_value<T: Clone + Debug + Send + Sync + Unpin + std::panic::UnwindSafe>() {}
fn is_a_key<T: Hash>() {}

#[test]
fn every_released_item_does_what_it_did() {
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
