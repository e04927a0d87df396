//! Letters that the bundled font lacks.

use waydown_tests::Sandbox;

use crate::designer::Designer;
use crate::open;

/// DejaVu's serif faces, which the window tests' packages bring, have this. Its sans faces do not.
const RARE: char = '\u{1d434}';

fn system_fonts(designer: &Designer) -> usize {
    designer.0.ctx.fonts(|fonts| {
        fonts.definitions().font_data.keys().filter(|it| it.starts_with("system-")).count()
    })
}

#[test]
fn a_system_font_is_added_only_once_a_letter_needs_it() {
    let sandbox = Sandbox::default();
    sandbox.pack("it", "").write("it/statuses/odd.yaml", format!("name: {RARE}"));
    let mut designer = Designer::new(&sandbox, Some(open(&sandbox)));
    assert_eq!(system_fonts(&designer), 0);
    designer.click("odd");
    for _ in 0..3000 {
        if system_fonts(&designer) == 1 {
            let font = egui::FontId::proportional(14.0);
            return assert!(designer.0.ctx.fonts_mut(|fonts| fonts.has_glyph(&font, RARE)));
        }
        std::thread::sleep(std::time::Duration::from_millis(10));
        designer.0.step();
    }
    panic!("no font was added");
}
