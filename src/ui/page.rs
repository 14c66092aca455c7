//! What a screen is given to draw with.

use macroquad::math::Rect;

use super::controls::Command;
use super::hints::Hints;
use super::pointer::{Pointer, Target};
use super::text::Language;
use super::theme::HEADING;
use crate::paint::canvas::Canvas;

/// Below this many points across, things that would stand side by side are stacked.
const NARROW: f32 = 600.0;

pub struct Page<'a> {
    pub canvas: &'a mut Canvas,
    pub lang: Language,
    pub hints: Hints,
    pub pointer: &'a Pointer,
    pub drawn: Drawn,
    /// The screen's part of the header, and all the room under it.
    pub header: Rect,
    pub stage: Rect,
    /// In a wide window, the room that the column of buttons has left.
    pub under_side_buttons: Option<Rect>,
    /// The height of a row of buttons: more for a finger.
    pub row: f32,
    /// What the title screen offers besides playing.
    pub extras: Vec<Command>,
}

/// What drawing a picture yields, besides its quads.
#[derive(Default)]
pub struct Drawn {
    /// What can be clicked in it.
    pub targets: Vec<Target>,
    /// Only a browser has a screen reader to give it to.
    pub transcript: Option<Transcript>,
}

/// The picture in words.
#[derive(Default)]
pub struct Transcript {
    /// What is worth saying aloud.
    pub announced: Vec<String>,
    /// What keeps changing, and is only there to be read.
    pub described: Vec<String>,
}

impl Page<'_> {
    /// The screen's question, in the header.
    pub fn heading(&mut self, words: &str) {
        self.canvas.paragraph(words, self.header, HEADING);
        if let Some(transcript) = &mut self.drawn.transcript {
            transcript.announced.insert(0, words.into());
        }
    }

    pub fn announce(&mut self, words: &str) {
        if let Some(transcript) = &mut self.drawn.transcript {
            transcript.announced.push(words.into());
        }
    }

    /// Gives a screen reader a lane's verdict, which it announces only once that is final.
    pub fn tell_verdict(&mut self, name: &str, verdict: &str, is_final: bool) {
        if let Some(transcript) = &mut self.drawn.transcript {
            let lines = if is_final { &mut transcript.announced } else { &mut transcript.described };
            lines.push(format!("{name}: {verdict}"));
        }
    }
}

pub fn is_narrow(area: Rect) -> bool {
    area.w < NARROW
}
