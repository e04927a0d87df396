//! A new palette for an old sprite or tileset.

use waydown_content::Image;

#[derive(Clone, Copy, PartialEq)]
pub struct Recolour {
    /// Degrees round the colour wheel.
    pub hue: f32,
    pub saturation: f32,
    pub brightness: f32,
}

impl Recolour {
    pub const NONE: Self = Self { hue: 0.0, saturation: 1.0, brightness: 1.0 };

    pub fn apply(self, image: &Image) -> Image {
        let mut result = image::imageops::huerotate(image, self.hue as i32);
        for (pixel, old) in result.pixels_mut().zip(image.pixels()) {
            let colour = [0, 1, 2].map(|channel| f32::from(pixel[channel]));
            let grey = colour[0] * 0.3 + colour[1] * 0.59 + colour[2] * 0.11;
            let [red, green, blue] = colour.map(|channel| {
                ((grey + (channel - grey) * self.saturation) * self.brightness) as u8
            });
            // The outline stays as it is, so that the sprite still matches the others.
            let is_outline = old.0[..3].iter().all(|&channel| channel < 40);
            pixel.0 = if is_outline { old.0 } else { [red, green, blue, old[3]] };
        }
        result
    }
}
