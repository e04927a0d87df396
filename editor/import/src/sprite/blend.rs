//! One pixel over another, in each of Aseprite's blend modes.
//!
//! Every rounding is the one that Aseprite makes, so that the result equals its export.
//! `aseprite-loader` has these too, but its four colour modes go out of range and its soft light
//! ignores blue.

use std::array::from_fn;

use aseprite_loader::binary::blend_mode::BlendMode;
use waydown_content::Image;

/// Red, green and blue, from 0 to 1.
type Colour = [f64; 3];

/// `value` times `part` out of 255, rounded.
pub fn scaled(value: u8, part: u8) -> u8 {
    product(value.into(), part.into()) as u8
}

/// The product over 255. Shifts divide, since Aseprite's do, and they round a negative differently.
fn product(first: i32, second: i32) -> i32 {
    let rounded = first * second + 128;
    (rounded + (rounded >> 8)) >> 8
}

/// `top` over `bottom` in 255ths, rounded, and at most 255.
fn quotient(top: i32, bottom: i32) -> i32 {
    match top {
        0 => 0,
        _ if top >= bottom => 255,
        _ => (top * 255 + bottom / 2) / bottom,
    }
}

/// Blends `over` onto `canvas`, with its top left corner at `corner`.
pub fn blend_image(
    canvas: &mut Image,
    over: &Image,
    corner: (i32, i32),
    opacity: u8,
    mode: BlendMode,
) {
    for (x, y, pixel) in over.enumerate_pixels() {
        let (x, y) = (x.wrapping_add_signed(corner.0), y.wrapping_add_signed(corner.1));
        if let Some(under) = canvas.get_pixel_mut_checked(x, y) {
            under.0 = blend(under.0, pixel.0, opacity, mode);
        }
    }
}

pub fn blend(under: [u8; 4], over: [u8; 4], opacity: u8, mode: BlendMode) -> [u8; 4] {
    let (weight, cover) = (i32::from(scaled(over[3], opacity)), i32::from(under[3]));
    if weight == 0 {
        return under;
    }
    let [below, above] = [under, over].map(|pixel| from_fn(|it| i32::from(pixel[it])));
    let overlap = product(cover, weight);
    let alpha = weight + cover - overlap;
    let laid =
        |colour: [i32; 3]| from_fn(|it| below[it] + (colour[it] - below[it]) * weight / alpha);
    let mut colour: [i32; 3] = laid(above);
    if mode != BlendMode::Normal {
        // The mode applies as far as the pixel below is opaque, and again as far as both are.
        let mixed = laid(mix(below, above, mode));
        for part in [cover, overlap] {
            colour = from_fn(|it| colour[it] + product(mixed[it] - colour[it], part));
        }
    }
    [colour[0] as u8, colour[1] as u8, colour[2] as u8, alpha as u8]
}

fn mix(below: [i32; 3], above: [i32; 3], mode: BlendMode) -> [i32; 3] {
    let [low, high] = [below, above].map(|colour| colour.map(fraction));
    let colour = match mode {
        BlendMode::Hue => lit(saturated(high, saturation(low)), lightness(low)),
        BlendMode::Saturation => lit(saturated(low, saturation(high)), lightness(low)),
        BlendMode::Color => lit(high, lightness(low)),
        BlendMode::Luminosity => lit(low, lightness(high)),
        _ => return from_fn(|it| mix_channel(below[it], above[it], mode)),
    };
    // These four modes round down.
    colour.map(|it| (255.0 * it) as i32)
}

fn fraction(channel: i32) -> f64 {
    f64::from(channel) / 255.0
}

fn mix_channel(below: i32, above: i32, mode: BlendMode) -> i32 {
    match mode {
        BlendMode::Multiply => product(below, above),
        BlendMode::Screen => below + above - product(below, above),
        BlendMode::Overlay => mix_channel(above, below, BlendMode::HardLight),
        BlendMode::Darken => below.min(above),
        BlendMode::Lighten => below.max(above),
        BlendMode::ColorDodge => quotient(below, 255 - above),
        BlendMode::ColorBurn => 255 - quotient(255 - below, above),
        BlendMode::HardLight if above < 128 => product(below, 2 * above),
        BlendMode::HardLight => mix_channel(below, 2 * above - 255, BlendMode::Screen),
        BlendMode::SoftLight => (soft_light(fraction(below), fraction(above)) * 255.0 + 0.5) as i32,
        BlendMode::Difference => (below - above).abs(),
        BlendMode::Exclusion => below + above - 2 * product(below, above),
        BlendMode::Addition => (below + above).min(255),
        BlendMode::Subtract => (below - above).max(0),
        BlendMode::Divide => quotient(below, above),
        _ => above,
    }
}

fn soft_light(below: f64, above: f64) -> f64 {
    if above <= 0.5 {
        return below - (1.0 - 2.0 * above) * below * (1.0 - below);
    }
    let lifted =
        if below <= 0.25 { ((16.0 * below - 12.0) * below + 4.0) * below } else { below.sqrt() };
    below + (2.0 * above - 1.0) * (lifted - below)
}

fn extremes([red, green, blue]: Colour) -> (f64, f64) {
    (red.min(green).min(blue), red.max(green).max(blue))
}

fn saturation(colour: Colour) -> f64 {
    let (least, most) = extremes(colour);
    most - least
}

fn lightness([red, green, blue]: Colour) -> f64 {
    0.3 * red + 0.59 * green + 0.11 * blue
}

fn saturated(colour: Colour, wanted: f64) -> Colour {
    let (least, most) = extremes(colour);
    colour.map(|it| if most > least { (it - least) * wanted / (most - least) } else { 0.0 })
}

/// Moved to this lightness, and then towards grey until it is in range. The order of the
/// operations matters, since the result is rounded down.
fn lit(colour: Colour, wanted: f64) -> Colour {
    let change = wanted - lightness(colour);
    let mut moved = colour.map(|it| it + change);
    let (grey, (least, most)) = (lightness(moved), extremes(moved));
    if least < 0.0 {
        moved = moved.map(|it| grey + (it - grey) * grey / (grey - least));
    }
    if most > 1.0 {
        moved = moved.map(|it| grey + (it - grey) * (1.0 - grey) / (most - grey));
    }
    moved
}
