//! The game's palette and font, for the editor.

use egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily};
use egui::{Color32, Context, FontData, FontFamily, Stroke, Theme, vec2};

pub const NIGHT: Color32 = Color32::from_rgb(0x0b, 0x09, 0x13);
pub const INK: Color32 = Color32::from_rgb(0x1b, 0x17, 0x29);
pub const DUSK: Color32 = Color32::from_rgb(0x2a, 0x24, 0x40);
pub const SLATE: Color32 = Color32::from_rgb(0x42, 0x3c, 0x5a);
pub const STONE: Color32 = Color32::from_rgb(0x63, 0x5f, 0x7e);
pub const MIST: Color32 = Color32::from_rgb(0x94, 0x92, 0xab);
pub const WHITE: Color32 = Color32::from_rgb(0xe4, 0xe0, 0xe6);
pub const RED: Color32 = Color32::from_rgb(0xf2, 0x6a, 0x7e);
pub const GOLD: Color32 = Color32::from_rgb(0xff, 0xd4, 0x5e);
pub const CYAN: Color32 = Color32::from_rgb(0x8f, 0xe3, 0xf0);

pub fn family(bold: bool) -> FontFamily {
    if bold { FontFamily::Name("bold".into()) } else { FontFamily::Proportional }
}

pub fn apply(context: &Context) {
    for bold in [false, true] {
        let mut families =
            vec![InsertFontFamily { family: family(bold), priority: FontPriority::Highest }];
        if !bold {
            // The system's fonts are searched only for what the regular face lacks.
            let others = [family(true), FontFamily::Monospace].into_iter();
            families.extend(
                others.map(|family| InsertFontFamily { family, priority: FontPriority::Lowest }),
            );
        }
        context.add_font(FontInsert::new(
            &format!("game-{bold}"),
            FontData::from_static(waydown_scene::font::file(bold)),
            families,
        ));
    }
    context.set_theme(Theme::Dark);
    context.all_styles_mut(|style| {
        (style.spacing.item_spacing, style.spacing.button_padding) =
            (vec2(6.0, 5.0), vec2(7.0, 3.0));
        style.interaction.selectable_labels = false;
        let visuals = &mut style.visuals;
        (
            visuals.panel_fill,
            visuals.window_fill,
            visuals.extreme_bg_color,
            visuals.error_fg_color,
        ) = (INK, INK, NIGHT, RED);
        (visuals.selection.bg_fill, visuals.selection.stroke) =
            (Color32::from_rgb(0x5a, 0x3f, 0x96), Stroke::new(1.0, Color32::WHITE));
        let widgets = &mut visuals.widgets;
        widgets.noninteractive.bg_stroke.color = DUSK;
        for (widget, fill) in [
            (&mut widgets.noninteractive, INK),
            (&mut widgets.inactive, DUSK),
            (&mut widgets.hovered, SLATE),
            (&mut widgets.active, STONE),
            (&mut widgets.open, SLATE),
        ] {
            (widget.bg_fill, widget.weak_bg_fill, widget.fg_stroke.color) = (fill, fill, WHITE);
        }
    });
}
