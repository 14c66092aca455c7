//! The pictures: from `assets/` if they are there, and otherwise the copies in the binary.

use std::io;

use macroquad::miniquad::conf::Icon;
use macroquad::texture::Image;

use crate::shell::platform;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sprite {
    Bullet,
    Ball,
    Head,
    DeadHead,
    Apple,
    Berry,
    Stone,
    Wall,
    /// These two are white shapes, computed here and tinted when drawn.
    Disc,
    Ring,
}

macro_rules! embedded {
    ($($name:literal),*) => {
        [$(($name, include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/", $name)))),*]
    };
}

/// In the order of `Sprite`.
const FILES: [(&str, &[u8]); 8] = embedded![
    "bala.png", "ball.png", "head.png", "head-dead.png", "apple.png", "berry.png", "stone.png", "wall.png"
];

/// Larger pictures are halved until they fit. It is a cell on a 4K screen, with room to spare.
const KEPT_SIDE_PX: u16 = 128;
const MAX_FILE_SIDE_PX: u32 = 4096;

pub struct Sprites(Vec<Image>);

impl Sprites {
    pub fn load(read_asset: impl Fn(&str) -> Option<(String, io::Result<Vec<u8>>)>) -> Self {
        let from_files = FILES.iter().map(|&(name, embedded)| {
            let edited = read_asset(name).and_then(|(path, bytes)| {
                let image = bytes.map_err(|error| error.to_string()).and_then(|bytes| decode(&bytes));
                image.map_err(|cause| platform::warn(&format!("{path}: {cause}; using the built-in copy"))).ok()
            });
            // The built-in copy is corrupt only if it was when the game was built.
            edited.or_else(|| decode(embedded).ok()).unwrap_or_else(|| annulus(0.0))
        });
        Self(from_files.chain([annulus(0.0), annulus(0.8)]).collect())
    }

    /// The smallest halving that is at least `side_px` wide. Drawing from it does not shimmer.
    pub fn sized(&self, sprite: Sprite, side_px: u16) -> Image {
        let mut image = self.0[sprite as usize].clone();
        while image.width.max(image.height) / 2 >= side_px.max(2) {
            image = halved(&image);
        }
        image
    }

    pub fn icon(&self) -> Option<Icon> {
        fn pixels<const BYTES: usize>(image: Image) -> Option<[u8; BYTES]> {
            image.bytes.try_into().ok()
        }
        Some(Icon {
            small: pixels(self.sized(Sprite::Head, 16))?,
            medium: pixels(self.sized(Sprite::Head, 32))?,
            big: pixels(self.sized(Sprite::Head, 64))?,
        })
    }
}

fn decode(png: &[u8]) -> Result<Image, String> {
    // A PNG states its size in bytes 16 to 24. A small file can claim gigabytes.
    let sides = png.get(16..24).filter(|_| png.starts_with(b"\x89PNG")).ok_or("not a PNG file")?;
    if sides.as_chunks().0.iter().any(|&side| u32::from_be_bytes(side) > MAX_FILE_SIDE_PX) {
        return Err(format!("over the limit of {MAX_FILE_SIDE_PX} px a side"));
    }
    let mut image = Image::from_file_with_format(png, None).map_err(|_| "the PNG is damaged")?;
    while image.width.max(image.height) > KEPT_SIDE_PX {
        image = halved(&image);
    }
    Ok(image)
}

/// Averages each 2x2 block, weighted by opacity so that invisible pixels tint nothing.
fn halved(image: &Image) -> Image {
    let (width, height) = (usize::from(image.width), usize::from(image.height));
    let mut bytes = Vec::new();
    for top in (0..height).step_by(2) {
        for left in (0..width).step_by(2) {
            let (mut red, mut green, mut blue, mut opacity) = (0, 0, 0, 0);
            for corner in 0..4 {
                let at = 4 * ((top + corner / 2).min(height - 1) * width + (left + corner % 2).min(width - 1));
                let weight = image.bytes[at + 3] as u32;
                red += image.bytes[at] as u32 * weight;
                green += image.bytes[at + 1] as u32 * weight;
                blue += image.bytes[at + 2] as u32 * weight;
                opacity += weight;
            }
            let mean = |sum: u32| (sum / opacity.max(1)) as u8;
            bytes.extend_from_slice(&[mean(red), mean(green), mean(blue), (opacity / 4) as u8]);
        }
    }
    Image { bytes, width: image.width.div_ceil(2), height: image.height.div_ceil(2) }
}

/// A white disc with a hole, whose radius is a share of the disc's.
fn annulus(hole: f32) -> Image {
    let side = KEPT_SIDE_PX / 2;
    let radius = f32::from(side) / 2.0;
    let mut bytes = Vec::new();
    for index in 0..side * side {
        let from_centre = |along: u16| f32::from(along) + 0.5 - radius;
        let distance = from_centre(index % side).hypot(from_centre(index / side));
        let cover = (radius - distance).min(distance - hole * radius + 1.0).clamp(0.0, 1.0);
        bytes.extend_from_slice(&[255, 255, 255, (cover * 255.0) as u8]);
    }
    Image { bytes, width: side, height: side }
}
