//! Most of a picture is as it was in the last frame. Copying those quads costs far less than making them again.

use std::collections::VecDeque;

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2};
use macroquad::models::Vertex;

use super::canvas::Canvas;
use super::lettering::Style;

/// All that decides how something looks. While it stays equal, so do the quads.
#[derive(PartialEq)]
pub enum Motif {
    Tiles { area: Rect, side: f32, walls: Vec<Rect> },
    Panel { area: Rect, radius: f32, color: Color },
    Line { at: Vec2, text: String, style: Style },
    Paragraph { area: Rect, text: String, style: Style },
}

struct Still {
    motif: Motif,
    vertices: Vec<Vertex>,
    backdrop: Vec<Vertex>,
    #[cfg(test)]
    labels: Vec<(String, Rect)>,
}

/// Both are in the order that they were drawn, so the one that is wanted next is nearly always at the front.
#[derive(Default)]
pub struct Stills {
    last_frame: VecDeque<Still>,
    this_frame: VecDeque<Still>,
}

impl Stills {
    /// What the last frame did not draw is forgotten.
    pub fn begin_frame(&mut self) {
        std::mem::swap(&mut self.last_frame, &mut self.this_frame);
        self.this_frame.clear();
    }

    fn take(&mut self, motif: &Motif) -> Option<Still> {
        let index = self.last_frame.iter().position(|still| still.motif == *motif)?;
        self.last_frame.remove(index)
    }
}

impl Canvas {
    /// Calls `paint`, unless the last frame drew this motif too.
    pub fn still(&mut self, motif: Motif, paint: impl FnOnce(&mut Self)) {
        if let Some(still) = self.stills.take(&motif) {
            self.vertices.extend_from_slice(&still.vertices);
            self.backdrop.extend_from_slice(&still.backdrop);
            #[cfg(test)]
            self.labels.extend_from_slice(&still.labels);
            self.stills.this_frame.push_back(still);
            return;
        }
        let first_vertex = self.vertices.len();
        let first_backdrop = self.backdrop.len();
        #[cfg(test)]
        let first_label = self.labels.len();
        paint(self);
        self.stills.this_frame.push_back(Still {
            motif,
            vertices: self.vertices[first_vertex..].to_vec(),
            backdrop: self.backdrop[first_backdrop..].to_vec(),
            #[cfg(test)]
            labels: self.labels[first_label..].to_vec(),
        });
    }
}
