//! Plays the sound effects. With no audio device, the game is silent after one warning.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, OnceLock};

use macroquad::audio::{Sound, load_sound_from_bytes, play_sound_once};
use macroquad::experimental::coroutines::start_coroutine;

use super::has_audio_failed;

/// macroquad's audio builds with no system package, except on Linux.
pub const HAS_SOUND: bool = cfg!(any(not(target_os = "linux"), feature = "sound"));

/// Each effect is loaded when first played, which keeps start-up short.
pub struct Speaker<Effect> {
    samples_per_s: u32,
    loaded: HashMap<Effect, Arc<OnceLock<Sound>>>,
}

impl<Effect: Copy + Eq + Hash> Speaker<Effect> {
    pub fn new(samples_per_s: u32) -> Self {
        Self { samples_per_s, loaded: HashMap::new() }
    }

    pub fn play(&mut self, effect: Effect, samples: fn(Effect) -> Vec<i16>) {
        if !HAS_SOUND || has_audio_failed() {
            return;
        }
        let slot = self.loaded.entry(effect).or_default().clone();
        if let Some(sound) = slot.get() {
            return play_sound_once(sound);
        }
        let file = wav(&samples(effect), self.samples_per_s);
        // A browser takes a frame or two to decode it.
        start_coroutine(async move {
            if let Ok(sound) = load_sound_from_bytes(&file).await {
                play_sound_once(slot.get_or_init(|| sound));
            }
        });
    }
}

/// The only form in which macroquad takes samples: 16-bit mono PCM in a WAV file.
fn wav(samples: &[i16], samples_per_s: u32) -> Vec<u8> {
    let data: Vec<u8> = samples.iter().flat_map(|sample| sample.to_le_bytes()).collect();
    let chunk = |name: &[u8], body: &[u8]| [name, &(body.len() as u32).to_le_bytes(), body].concat();
    let format =
        [[1, 0, 1, 0], samples_per_s.to_le_bytes(), (2 * samples_per_s).to_le_bytes(), [2, 0, 16, 0]];
    chunk(b"RIFF", &[b"WAVE".into(), chunk(b"fmt ", format.as_flattened()), chunk(b"data", &data)].concat())
}
