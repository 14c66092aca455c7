use std::time::Duration;

use culebrilla::Mode;

use super::{Replay, Show, Source};
use crate::driver::Time;
use crate::driver::tests::at_60_hz;
use crate::replay::autoplay;
use crate::screens::Screen;
use crate::screens::play::tests::settings;
use crate::screens::race::tests::advance;
use crate::ui::controls::Action;
use crate::world::rules::Rules;

#[test]
fn the_full_size_show_takes_the_recordings_own_steps_to_its_end_and_repeats() {
    let (_, recording) = autoplay(Rules::STANDARD, 7, at_60_hz(Mode::Variable, 25.0), Duration::from_secs(3));
    let (mut replay, settings) = (Replay::new(), settings(at_60_hz(Mode::Fixed, 144.0)));
    replay.load(vec![(Source::File, recording.clone())], &settings);
    replay.act(Action::SpaceDown, &settings);
    let mut checksums = Vec::new();
    for _ in 0..1000 {
        advance(&mut replay, Time::OneFrame);
        replay.after_steps(&settings);
        let Show::Original(original) = &replay.show else { unreachable!() };
        checksums.push(Some(original.1.arena.world.checksum));
    }
    assert_eq!(checksums.iter().position(|&checksum| checksum == recording.checksum), Some(74));
    checksums.dedup();
    assert!(checksums.iter().filter(|&&checksum| checksum == recording.checksum).count() > 1);
}
