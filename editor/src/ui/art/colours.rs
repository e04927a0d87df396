//! The colours to draw with: the two in hand, the game's palette, and the others of this picture.

use std::collections::BTreeSet;

use egui::{
    Color32, Response, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, WidgetType, color_picker,
    vec2,
};
use waydown_content::Sheet;

use super::tools::ArtTools;
use crate::model::art::{Pixel, cells};
use crate::ui::theme;
use crate::ui::widgets::icon_button;

pub const WIDTH: f32 = 98.0;
const SWATCH: f32 = 19.0;
/// Of a cell's own colours, so many are offered, and so many of its pixels are looked at.
const MOST_OWN: usize = 48;
const MOST_PIXELS: usize = 16_384;

pub fn game_palette() -> impl Iterator<Item = Pixel> {
    let all = [waydown_art::OUTLINE].into_iter().chain(waydown_art::SHARED.map(|(_, rgb)| rgb));
    all.map(|rgb| (rgb << 8 | 0xff).to_be_bytes())
}

pub fn on_screen([red, green, blue, alpha]: Pixel) -> Color32 {
    Color32::from_rgba_unmultiplied(red, green, blue, alpha)
}

pub fn name(colour @ [red, green, blue, alpha]: Pixel) -> String {
    match alpha {
        0 => "clear".into(),
        u8::MAX => format!("#{red:02x}{green:02x}{blue:02x}"),
        _ => format!("#{:08x}", u32::from_be_bytes(colour)),
    }
}

pub fn show(ui: &mut Ui, tools: &mut ArtTools, sheet: &Sheet, cell: u32) {
    ui.add_space(6.0);
    ui.spacing_mut().item_spacing = Vec2::splat(2.0);
    ui.horizontal(|ui| {
        ui.spacing_mut().interact_size = vec2(27.0, 24.0);
        for (colour, help) in
            tools.colours.iter_mut().zip(["The left button's colour", "The right button's colour"])
        {
            // egui's picker rounds a colour on its way through, even one that is not changed.
            let mut picked = *colour;
            if ui.color_edit_button_srgba_unmultiplied(&mut picked).on_hover_text(help).changed() {
                *colour = picked;
            }
        }
        ui.spacing_mut().button_padding.x = 3.0;
        if icon_button(ui, "X", "Swap the two colours").clicked() {
            tools.colours.reverse();
        }
    });
    ui.add_space(4.0);
    swatches(ui, tools, game_palette().chain([[0; 4]]));

    let pixels = cells::area(sheet, cell)
        .tiles()
        .take(MOST_PIXELS)
        .map(|at| sheet.image[(at.x as u32, at.y as u32)].0);
    let mut own: BTreeSet<Pixel> = pixels.filter(|it| it[3] > 0).collect();
    for colour in game_palette() {
        own.remove(&colour);
    }
    if !own.is_empty() {
        ui.add_space(4.0);
        ui.weak("In this cell");
        swatches(ui, tools, own.into_iter().take(MOST_OWN));
    }
}

fn swatches(ui: &mut Ui, tools: &mut ArtTools, colours: impl Iterator<Item = Pixel>) {
    ui.horizontal_wrapped(|ui| {
        for colour in colours {
            let response = swatch(ui, colour, colour == tools.colours[0]);
            if response.clicked() || response.secondary_clicked() {
                tools.choose(response.secondary_clicked().into(), colour);
            }
        }
    });
}

fn swatch(ui: &mut Ui, colour: Pixel, is_chosen: bool) -> Response {
    let (area, response) = ui.allocate_exact_size(Vec2::splat(SWATCH), Sense::click());
    response.widget_info(|| {
        WidgetInfo::labeled(WidgetType::Button, true, format!("Colour {}", name(colour)))
    });
    color_picker::show_color_at(ui.painter(), on_screen(colour), area);
    let rim =
        if is_chosen { Stroke::new(2.0, theme::WHITE) } else { Stroke::new(1.0, theme::SLATE) };
    ui.painter().rect_stroke(area, 0.0, rim, StrokeKind::Inside);
    response.on_hover_text(name(colour))
}
