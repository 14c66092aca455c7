//! One sentence explains a change on every screen, so it may claim only what is true on all of them.

use std::time::Duration;

use culebrilla::Mode;

use super::{Player, folder};
use crate::driver::tests::{ms, real};
use crate::screens::race::scenes::SCENES;
use crate::ui::controls::*;

/// Words in English and in Spanish, and whether the open screen bears them out.
type Claim = ([&'static str; 2], fn(&mut Player) -> bool);

const CLAIMS: [Claim; 6] = [
    (["Equal steps", "Pasos iguales"], takes_equal_steps),
    (["same game", "mismo juego"], is_played),
    (["your input", "tus controles"], is_played),
    (["as many as fit", "tantos como quepan"], has_no_budget),
    (["normal speed", "ritmo normal"], |player| player.app.speed() == 1.0),
    (["onto the screen", "a la pantalla"], |player| player.settings().timing.mode != Mode::Naive),
];

fn takes_equal_steps(player: &mut Player) -> bool {
    struct Lengths(Vec<Duration>);
    impl crate::driver::Simulation for Lengths {
        fn step(&mut self, dt: Duration) {
            self.0.push(dt);
        }
    }
    let mut lengths = Lengths(Vec::new());
    for (driver, _) in player.app.screen_mut().simulations() {
        let mut driver = driver.clone();
        for frame_ms in [30, 70].repeat(15) {
            driver.run(real(frame_ms), &mut lengths);
        }
        // The spiral's machines make no frames of their own.
        driver.inject(ms(2000));
        driver.run(real(2000), &mut lengths);
    }
    lengths.0.len() > 1 && lengths.0.windows(2).all(|pair| pair[0] == pair[1])
}

/// The game queues its presses. A scene may lose them, and none takes the player's.
fn is_played(player: &mut Player) -> bool {
    player.app.screen().uses().steering
}

fn has_no_budget(player: &mut Player) -> bool {
    player.app.screen_mut().simulations().iter().all(|(driver, _)| driver.timing().budget.is_none())
}

#[test]
fn a_notice_claims_only_what_its_screen_bears_out() {
    let folder = folder();
    let views = ["play", "loop", "replay"].map(|view| format!("--view {view}"));
    let scenes = SCENES.iter().map(|scene| format!("--scene {}", scene.name));
    let changes = [TOGGLE_STEP, NEXT_RATE, SMOOTHING, SMOOTHING, SLOW_MOTION, SLOW_MOTION, NEXT_MACHINE];
    let mut claims_tried = 0;
    for screen in views.into_iter().chain(scenes) {
        for flags in ["--lang en", "--lang es", "--lang en --cure --paused", "--lang es --cure --paused"] {
            let mut player = Player::new(folder.path(), &format!("{screen} {flags} --fps noisy"));
            player.settle().settle();
            let in_each_loop =
                changes.into_iter().flat_map(|change| Mode::ALL.map(|each| [mode(each), change]));
            for command in in_each_loop.flatten() {
                player.app.run_command(command);
                let Some(said) = player.app.notice.take().map(|notice| notice.words) else { continue };
                for (words, is_true) in CLAIMS {
                    if words.iter().any(|words| said.contains(words)) {
                        assert!(is_true(&mut player), "{screen} {flags}: {said}");
                        claims_tried += 1;
                    }
                }
            }
        }
    }
    assert!(claims_tried > 100);
}
