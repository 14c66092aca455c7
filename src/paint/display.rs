//! Hands a finished canvas to macroquad.

use macroquad::prelude::*;

use super::canvas::Canvas;

/// macroquad drops whatever exceeds 833 quads in one mesh.
const QUADS_PER_MESH: usize = 800;

const FLAT_COLOR: ShaderSource = ShaderSource::Glsl {
    vertex: "#version 100
        attribute vec3 position;
        attribute vec4 color0;
        varying lowp vec4 color;
        uniform mat4 Projection;
        void main() {
            gl_Position = Projection * vec4(position, 1);
            color = color0 / 255.0;
        }",
    fragment: "#version 100
        varying lowp vec4 color;
        void main() { gl_FragColor = color; }",
};

pub struct Display {
    mesh: Mesh,
    indices: Vec<u16>,
    flat_color: Material,
}

impl Display {
    pub fn new() -> Self {
        let quad = |first: u16| [0, 1, 2, 0, 2, 3].map(|corner| 4 * first + corner);
        Self {
            mesh: Mesh { vertices: Vec::new(), indices: Vec::new(), texture: None },
            indices: (0..QUADS_PER_MESH as u16).flat_map(quad).collect(),
            flat_color: load_material(FLAT_COLOR, MaterialParams::default())
                .expect("a driver that compiles macroquad's shader compiles this simpler one"),
        }
    }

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

        let size = Self::size_px().max(Vec2::ONE);
        set_camera(&Camera2D { target: size / 2.0, zoom: 2.0 / size, ..Default::default() });
        gl_use_material(&self.flat_color);
        self.draw_quads(&canvas.backdrop);
        gl_use_default_material();
        self.draw_quads(&canvas.vertices);
    }

    fn draw_quads(&mut self, vertices: &[Vertex]) {
        for vertices in vertices.chunks(4 * QUADS_PER_MESH) {
            vertices.clone_into(&mut self.mesh.vertices);
            self.indices[..vertices.len() / 4 * 6].clone_into(&mut self.mesh.indices);
            draw_mesh(&self.mesh);
        }
    }
}
