//! Writing a drawing as a PNG, with all that the editor does not show of the one that it was made on.

use std::io::Cursor;

use image::{DynamicImage, ImageFormat};
use png::{BitDepth, ColorType, Compression, Decoder, Encoder, Info};
use waydown_content::Image;

/// A pixel that was not drawn on keeps all its 16 bits, and the file its colour space and its text.
pub fn encode_png(image: &Image, original: Option<&[u8]>) -> Vec<u8> {
    let reader = original.and_then(|it| Decoder::new(Cursor::new(it)).read_info().ok());
    let mut info = Info::with_size(image.width(), image.height());
    if let Some(old) = reader.as_ref().map(png::Reader::info) {
        (info.source_gamma, info.source_chromaticities) = (old.gama_chunk, old.chrm_chunk);
        (info.srgb, info.pixel_dims) = (old.srgb, old.pixel_dims);
        // A profile for greys is not allowed in a PNG with colours.
        let is_grey = matches!(old.color_type, ColorType::Grayscale | ColorType::GrayscaleAlpha);
        info.icc_profile = old.icc_profile.clone().filter(|_| !is_grey);
        info.uncompressed_latin1_text.clone_from(&old.uncompressed_latin1_text);
    }
    let is_deep = reader.is_some_and(|it| it.info().bit_depth == BitDepth::Sixteen);
    let deep = original.filter(|_| is_deep).and_then(|it| deepened(image, it));
    info.color_type = ColorType::Rgba;
    info.bit_depth = if deep.is_some() { BitDepth::Sixteen } else { BitDepth::Eight };

    let write = |info| {
        let mut bytes = Vec::new();
        let mut encoder = Encoder::with_info(&mut bytes, info)?;
        encoder.set_compression(Compression::Balanced);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(deep.as_deref().unwrap_or(image))?;
        writer.finish().map(|()| bytes)
    };
    let mut bare = Info::with_size(info.width, info.height);
    (bare.color_type, bare.bit_depth) = (info.color_type, info.bit_depth);
    // The writer is stricter about text than the reader.
    write(info)
        .or_else(|_| write(bare))
        .expect("an image that is not empty can be written to memory")
}

/// The image in 16 bits a channel, as a PNG stores those.
fn deepened(image: &Image, original: &[u8]) -> Option<Vec<u8>> {
    let original = image::load_from_memory_with_format(original, ImageFormat::Png).ok()?;
    let (shown, exact) = (original.to_rgba8(), original.into_rgba16());
    let mut result = DynamicImage::from(image.clone()).into_rgba16();
    for (x, y, pixel) in result.enumerate_pixels_mut() {
        if shown.get_pixel_checked(x, y) == Some(&image[(x, y)]) {
            *pixel = exact[(x, y)];
        }
    }
    Some(result.iter().flat_map(|it| it.to_be_bytes()).collect())
}
