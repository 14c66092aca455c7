//! One texture of bounded size, filled row by row with whatever gets drawn.

use std::collections::HashMap;

use macroquad::math::{Rect, Vec2};
use macroquad::texture::Image;

use super::sprites::Sprite;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Key {
    Solid,
    Sprite(Sprite, u16),
    Glyph { character: char, size_px: u16, mono: bool },
}

#[derive(Clone, Copy, Default)]
pub struct Patch {
    /// In texture pixels.
    pub area: Rect,
    /// From a glyph's pen position to its corner.
    pub offset: Vec2,
}

#[derive(Default)]
pub struct Atlas {
    pub side_px: u16,
    /// Set while there is still room to finish the frame. The canvas then starts a new atlas.
    pub is_full: bool,
    /// New pictures and their places, waiting to be sent to the graphics card.
    pub uploads: Vec<(Rect, Image)>,
    patches: HashMap<Key, Patch>,
    /// A snake asks for the same ball hundreds of times, and a debug build hashes slowly.
    last_found: Option<(Key, Patch)>,
    cursor: Vec2,
    row_height: f32,
}

impl Atlas {
    pub fn new(side_px: u16) -> Self {
        Self { side_px, ..Self::default() }
    }

    /// Finds a picture, and calls `make` for it and its offset if it is new.
    pub fn patch(&mut self, key: Key, make: impl FnOnce() -> (Image, Vec2)) -> Patch {
        if let Some((last_key, patch)) = self.last_found
            && last_key == key
        {
            return patch;
        }
        if let Some(&patch) = self.patches.get(&key) {
            self.last_found = Some((key, patch));
            return patch;
        }
        let (image, offset) = make();
        let width = f32::from(image.width);
        let height = f32::from(image.height);
        let side = f32::from(self.side_px);
        if self.cursor.x + width > side {
            self.cursor = Vec2::new(0.0, self.cursor.y + std::mem::take(&mut self.row_height));
        }
        self.is_full |= self.cursor.y + height > side * 0.85;
        if self.cursor.y + height > side {
            return Patch::default();
        }
        let patch = Patch { area: Rect::new(self.cursor.x, self.cursor.y, width, height), offset };
        self.cursor.x += width;
        self.row_height = self.row_height.max(height);
        self.patches.insert(key, patch);
        if !image.bytes.is_empty() {
            self.uploads.push((patch.area, image));
        }
        patch
    }
}

#[cfg(test)]
mod tests {
    use macroquad::color::WHITE;
    use macroquad::math::{Rect, Vec2, vec2};
    use macroquad::models::Vertex;

    use super::Key;
    use crate::paint::canvas::Canvas;
    use crate::paint::sprites::{Sprite, Sprites};

    /// A quad's corners, its colour, and what it shows: which picture, and which part of it.
    type Quad = ([Vec2; 4], [u8; 4], Option<(Key, Vec2)>);

    impl Canvas {
        /// What would be painted. Two canvases may keep the same pictures in other places of their atlases.
        pub fn picture(&self) -> Vec<Quad> {
            let shown = |quad: &[Vertex]| {
                let middle = (quad[0].uv + quad[2].uv) / 2.0 * f32::from(self.atlas.side_px);
                let holds = |area: Rect| {
                    middle.cmpgt(area.point()).all() && middle.cmplt(area.point() + area.size()).all()
                };
                let (key, patch) = self.atlas.patches.iter().find(|(_, patch)| holds(patch.area))?;
                Some((*key, middle - patch.area.point()))
            };
            let corners = |quad: &[Vertex]| [0, 1, 2, 3].map(|corner| quad[corner].position.truncate());
            // A space has no area.
            let visible = self.quads().filter(|quad| quad[0].position != quad[2].position);
            visible.map(|quad| (corners(quad), quad[0].color, shown(quad))).collect()
        }

        pub fn fill_the_atlas(&mut self) {
            self.atlas.is_full = true;
        }
    }

    #[test]
    fn an_atlas_that_overflows_stays_in_bounds_and_is_whole_again_on_the_next_frame() {
        let mut canvas = Canvas::new(Sprites::load(|_| None, |_| {}));
        let mut draw = |sizes: &[f32]| {
            canvas.begin(vec2(800.0, 600.0), 1.0, 1.0);
            sizes.iter().for_each(|&size| canvas.sprite(Sprite::Disc, vec2(0.0, 0.0), size, WHITE));
            assert!(canvas.vertices.iter().all(|vertex| vertex.uv.max_element() <= 1.0));
            canvas.vertices.chunks(4).filter(|quad| quad[0].uv != quad[2].uv).count()
        };
        assert_eq!(draw(&[512.0, 544.0, 576.0]), 1);
        assert_eq!(draw(&[576.0]), 1);
    }
}
