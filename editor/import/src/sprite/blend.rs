//! One pixel over another, in each of Aseprite's blend modes.
//!
//! `aseprite-loader` has these too, but its four colour modes go out of range and its soft light
//! ignores blue.

use std::array::from_fn;

use aseprite_loader::binary::blend_mode::BlendMode;

type Colour = [f32; 3];

/// `value` times `part` out of 255, rounded.
pub fn scaled(value: u8, part: u8) -> u8 {
    ((u32::from(value) * u32::from(part) + 127) / 255) as u8
}

pub fn blend(under: [u8; 4], mut over: [u8; 4], opacity: u8, mode: BlendMode) -> [u8; 4] {
    over[3] = scaled(over[3], opacity);
    if over[3] == 0 {
        return under;
    }
    if mode != BlendMode::Normal {
        let [below, above] = [under, over].map(|pixel| from_fn(|it| f32::from(pixel[it]) / 255.0));
        // The blend mode applies in proportion to how opaque the pixel below is.
        let cover = f32::from(under[3]) / 255.0;
        for (channel, mixed) in mix(below, above, mode).into_iter().enumerate() {
            over[channel] =
                ((mixed * cover + above[channel] * (1.0 - cover)) * 255.0).round() as u8;
        }
    }
    // In whole numbers, rounded as Aseprite's exports are.
    let weight = i32::from(over[3]);
    let alpha = weight + i32::from(under[3] - scaled(under[3], over[3]));
    let channel = |it: usize| {
        let (below, above) = (i32::from(under[it]), i32::from(over[it]));
        (below + (above - below) * weight / alpha) as u8
    };
    [channel(0), channel(1), channel(2), alpha as u8]
}

fn mix(below: Colour, above: Colour, mode: BlendMode) -> Colour {
    match mode {
        BlendMode::Hue => lit(saturated(above, saturation(below)), lightness(below)),
        BlendMode::Saturation => lit(saturated(below, saturation(above)), lightness(below)),
        BlendMode::Color => lit(above, lightness(below)),
        BlendMode::Luminosity => lit(below, lightness(above)),
        _ => from_fn(|it| mix_channel(below[it], above[it], mode).clamp(0.0, 1.0)),
    }
}

fn mix_channel(below: f32, above: f32, mode: BlendMode) -> f32 {
    let ratio = |top: f32, bottom: f32| if top == 0.0 { 0.0 } else { top / bottom };
    match mode {
        BlendMode::Multiply => below * above,
        BlendMode::Screen => below + above - below * above,
        BlendMode::Overlay => mix_channel(above, below, BlendMode::HardLight),
        BlendMode::Darken => below.min(above),
        BlendMode::Lighten => below.max(above),
        BlendMode::ColorDodge => ratio(below, 1.0 - above),
        BlendMode::ColorBurn => 1.0 - ratio(1.0 - below, above),
        BlendMode::HardLight if above <= 0.5 => 2.0 * below * above,
        BlendMode::HardLight => mix_channel(below, 2.0 * above - 1.0, BlendMode::Screen),
        BlendMode::SoftLight if above <= 0.5 => below - (1.0 - 2.0 * above) * below * (1.0 - below),
        BlendMode::SoftLight => {
            let lifted = if below <= 0.25 {
                ((16.0 * below - 12.0) * below + 4.0) * below
            } else {
                below.sqrt()
            };
            below + (2.0 * above - 1.0) * (lifted - below)
        }
        BlendMode::Difference => (below - above).abs(),
        BlendMode::Exclusion => below + above - 2.0 * below * above,
        BlendMode::Addition => below + above,
        BlendMode::Subtract => below - above,
        BlendMode::Divide => ratio(below, above),
        _ => above,
    }
}

fn extremes([red, green, blue]: Colour) -> (f32, f32) {
    (red.min(green).min(blue), red.max(green).max(blue))
}

fn saturation(colour: Colour) -> f32 {
    let (least, most) = extremes(colour);
    most - least
}

fn lightness([red, green, blue]: Colour) -> f32 {
    0.3 * red + 0.59 * green + 0.11 * blue
}

fn saturated(colour: Colour, wanted: f32) -> Colour {
    let (least, most) = extremes(colour);
    colour.map(|it| if most > least { (it - least) * wanted / (most - least) } else { 0.0 })
}

/// Moved to this lightness, and then towards grey until it is in range.
fn lit(colour: Colour, wanted: f32) -> Colour {
    let moved = colour.map(|it| it + wanted - lightness(colour));
    let kept = match extremes(moved) {
        (least, _) if least < 0.0 => wanted / (wanted - least),
        (_, most) if most > 1.0 => (1.0 - wanted) / (most - wanted).max(f32::EPSILON),
        _ => 1.0,
    };
    moved.map(|it| wanted + (it - wanted) * kept)
}
