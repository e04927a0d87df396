//! What drawing keeps of a PNG, and of a sheet's numbers.

use std::fs;

use egui::{Key, Modifiers};
use png::{BitDepth, ColorType, Encoder, ScaledFloat};
use proptest::prelude::*;
use waydown_content::{Image, Sheet};
use waydown_editor::document::Yaml;
use waydown_editor::model::art::cells::{added, picture};
use waydown_tests::{Sandbox, seeded};

use crate::designer::Designer;
use crate::open;

const PNG: &str = "it/sprites/blot.png";

/// 8 x 4 of arbitrary bytes, so with colours under clear pixels too.
fn odd_png(colour: ColorType, depth: BitDepth) -> Vec<u8> {
    let noise = |count: usize| {
        (0..count).map(|it| (it * 89 % 251 * (it % 7).min(1)) as u8).collect::<Vec<_>>()
    };
    let mut bytes = Vec::new();
    let mut encoder = Encoder::new(&mut bytes, 8, 4);
    encoder.set_color(colour);
    encoder.set_depth(depth);
    encoder.set_source_gamma(ScaledFloat::from_scaled(50_000));
    encoder.add_text_chunk("Author".into(), "The designer".into()).unwrap();
    if colour == ColorType::Indexed {
        encoder.set_palette(noise(48));
        encoder.set_trns(noise(5));
    }
    let mut writer = encoder.write_header().unwrap();
    writer.write_image_data(&noise(4 * colour.samples() * depth as usize)).unwrap();
    writer.finish().unwrap();
    bytes
}

#[test]
fn a_png_keeps_its_bytes_until_it_is_drawn_on_and_then_every_other_pixel() {
    for (colour, depth) in [
        (ColorType::Rgba, BitDepth::Eight),
        (ColorType::Rgba, BitDepth::Sixteen),
        (ColorType::Indexed, BitDepth::Four),
        (ColorType::Grayscale, BitDepth::Sixteen),
    ] {
        let (sandbox, original) = (Sandbox::default(), odd_png(colour, depth));
        let table = "{image: blot.png, frame_size: [4, 4], animations: {idle: {frames: [1]}}}";
        sandbox.pack("it", "").write(PNG, &original).write("it/sprites/blot.yaml", table);
        let mut designer = Designer::new(&sandbox, Some(open(&sandbox)));
        let saved = |designer: &mut Designer| {
            designer.press(Modifiers::COMMAND, Key::S);
            fs::read(sandbox.path(PNG)).unwrap()
        };
        designer.click("blot");
        designer.click("Hit on frame 0");
        designer.key(Key::V);
        designer.stroke(4, &[(1, 1), (2, 3), (1, 1)]);
        assert_eq!(saved(&mut designer), original, "moving it and back is no edit");

        designer.press(Modifiers::COMMAND, Key::D);
        designer.click("Colour #d43d51");
        designer.stroke(4, &[(1, 2)]);
        designer.stroke(4, &[(3, 0)]);
        let drawn = saved(&mut designer);
        let mut expected = image::load_from_memory(&original).unwrap().into_rgba16();
        for at in [(5, 2), (7, 0)] {
            expected[at].0 = [0xd4d4, 0x3d3d, 0x5151, 0xffff];
        }
        assert_eq!(
            image::load_from_memory(&drawn).unwrap().into_rgba16(),
            expected,
            "{colour:?} {depth:?}"
        );
        let reader = png::Decoder::new(std::io::Cursor::new(&drawn)).read_info().unwrap();
        assert_eq!(reader.info().gama_chunk, Some(ScaledFloat::from_scaled(50_000)));
        assert_eq!(reader.info().uncompressed_latin1_text[0].text, "The designer");

        (0..2).for_each(|_| designer.press(Modifiers::COMMAND, Key::Z));
        assert_eq!(saved(&mut designer), original);
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_sheet_that_grows_keeps_every_pixel_and_what_each_number_meant(
        size in (3..30_u32, 2..9_u32),
        is_shared: bool,
        copies in prop::collection::vec(any::<bool>(), 1..12),
    ) {
        let image = Image::from_fn(size.0, size.1, |x, y| [x as u8, y as u8, 0, 255].into());
        let first = Sheet { image: image.into(), cell_size: (3, 2) };
        let (mut sheet, mut used) = (first.clone(), vec![0]);
        for is_copy in copies {
            let table = Yaml::parse(&format!("animations: {{idle: {{frames: {used:?}}}}}"));
            let (image, cell) = added(&sheet, (&table, is_shared), is_copy.then_some(0)).unwrap();
            let grown = Sheet { image: image.into(), ..sheet };
            prop_assert!(!used.contains(&cell) && cell >= first.cells());
            prop_assert_eq!(picture(&grown, cell), if is_copy { picture(&first, 0) } else { Image::new(3, 2) });
            prop_assert!(used.iter().all(|&it| picture(&grown, it) == picture(&sheet, it)));
            prop_assert!(!is_shared || grown.image.width() == size.0);
            sheet = grown;
            used.push(cell);
        }
        prop_assert!((0..first.cells()).all(|it| picture(&sheet, it) == picture(&first, it)));
        prop_assert!(first.image.enumerate_pixels().all(|(x, y, it)| sheet.image[(x, y)] == *it));
    }
}

#[test]
fn a_sheet_does_not_grow_past_the_limit() {
    let sheet = Sheet::whole(Image::from_pixel(4097, 4097, [1; 4].into()));
    let refusal = added(&sheet, (&Yaml::Null, false), None).unwrap_err().to_string();
    assert!(refusal.contains("the limit is 8192 x 8192"), "{refusal}");
}
