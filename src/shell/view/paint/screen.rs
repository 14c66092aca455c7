//! Hands a finished canvas to macroquad.

use macroquad::prelude::*;

use super::canvas::Canvas;
use crate::shell::view::theme::BACKGROUND;

/// macroquad drops whatever exceeds 833 quads in one mesh.
const QUADS_PER_MESH: usize = 800;

pub struct Screen {
    mesh: Mesh,
    indices: Vec<u16>,
}

impl Default for Screen {
    fn default() -> Self {
        let quad = |first: u16| [0, 1, 2, 0, 2, 3].map(|corner| 4 * first + corner);
        Self {
            mesh: Mesh { vertices: Vec::new(), indices: Vec::new(), texture: None },
            indices: (0..QUADS_PER_MESH as u16).flat_map(quad).collect(),
        }
    }
}

impl Screen {
    /// In real pixels, whatever the system's zoom.
    pub fn size_px() -> Vec2 {
        miniquad::window::screen_size().into()
    }

    pub fn show(&mut self, canvas: &mut Canvas) {
        let side = canvas.atlas.side_px;
        self.mesh.texture.take_if(|texture| texture.width() != f32::from(side));
        let blank = || Texture2D::from_rgba8(side, side, &vec![0; 4 * usize::from(side).pow(2)]);
        let texture = self.mesh.texture.get_or_insert_with(blank);
        for (area, image) in canvas.atlas.uploads.drain(..) {
            texture.update_part(&image, area.x as i32, area.y as i32, area.w as i32, area.h as i32);
        }

        clear_background(BACKGROUND);
        let size = Self::size_px().max(Vec2::ONE);
        set_camera(&Camera2D { target: size / 2.0, zoom: 2.0 / size, ..Default::default() });
        for vertices in canvas.vertices.chunks(4 * QUADS_PER_MESH) {
            vertices.clone_into(&mut self.mesh.vertices);
            self.indices[..vertices.len() / 4 * 6].clone_into(&mut self.mesh.indices);
            draw_mesh(&self.mesh);
        }
    }
}
