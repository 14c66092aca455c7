//! Plays the sound effects. With no audio device, the game is silent after one warning.

use std::sync::{Arc, OnceLock};

use macroquad::audio::{Sound, load_sound_from_bytes, play_sound_once};
use macroquad::experimental::coroutines::start_coroutine;

use super::has_audio_failed;
use crate::game::sound::{Effect, SAMPLES_PER_S};

/// macroquad's audio builds with no system package, except on Linux.
pub const HAS_SOUND: bool = cfg!(any(not(target_os = "linux"), feature = "sound"));

/// Each effect is loaded when first played, which keeps start-up short.
#[derive(Default)]
pub struct Speaker([Arc<OnceLock<Sound>>; 4]);

impl Speaker {
    pub fn play(&mut self, effect: Effect) {
        if !HAS_SOUND || has_audio_failed() {
            return;
        }
        let slot = self.0[effect as usize].clone();
        if let Some(sound) = slot.get() {
            return play_sound_once(sound);
        }
        // A browser takes a frame or two to decode it.
        start_coroutine(async move {
            if let Ok(sound) = load_sound_from_bytes(&wav(&effect.samples())).await {
                play_sound_once(slot.get_or_init(|| sound));
            }
        });
    }
}

/// The only form in which macroquad takes samples: 16-bit mono PCM in a WAV file.
fn wav(samples: &[i16]) -> Vec<u8> {
    let data: Vec<u8> = samples.iter().flat_map(|sample| sample.to_le_bytes()).collect();
    let chunk = |name: &[u8], body: &[u8]| [name, &(body.len() as u32).to_le_bytes(), body].concat();
    let format =
        [[1, 0, 1, 0], SAMPLES_PER_S.to_le_bytes(), (2 * SAMPLES_PER_S).to_le_bytes(), [2, 0, 16, 0]];
    chunk(b"RIFF", &[b"WAVE".into(), chunk(b"fmt ", format.as_flattened()), chunk(b"data", &data)].concat())
}
