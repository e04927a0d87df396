//! Text, panels, bars and buttons, sized for the window.

use waydown_content::{PlayMode, Sheet, Sprite};
use waydown_language::Language;

use super::style::{Align, Style, Words};
use crate::font::Typeface;
use crate::input::Keys;
use crate::{
    Input, Layer, Millis, Picture, Point, Rect, Rgba, Shape, SpriteShape, TextShape, Viewport,
    cell_at, duration, palette,
};

/// Draws the interface on one layer at a time.
pub struct Pen<'a> {
    pub(crate) picture: &'a mut Picture,
    pub viewport: Viewport,
    pub pointer: Option<Point>,
    pub keys: &'a Keys,
    language: &'a Language,
    layer: Layer,
}

impl<'a> Pen<'a> {
    pub(crate) fn new(
        picture: &'a mut Picture,
        viewport: Viewport,
        pointer: Option<Point>,
        (keys, language): (&'a Keys, &'a Language),
    ) -> Self {
        Self { picture, viewport, pointer, keys, language, layer: Layer::Overlay }
    }

    pub fn on(&mut self, layer: Layer) {
        self.layer = layer;
    }

    /// A length that is `length` pixels at 1280 x 720.
    pub fn px(&self, length: f32) -> f32 {
        (length * self.viewport.scale()).round().max(1.0)
    }

    pub fn style(&self, size: f32) -> Style<'a> {
        Style::new(self.px(size), self.language)
    }

    pub fn is_over(&self, area: Rect) -> bool {
        self.pointer.is_some_and(|pointer| area.contains(pointer))
    }

    /// `y` is the top of the line.
    pub fn text(&mut self, text: &(impl Words + ?Sized), (x, y): Point, style: Style) {
        let text = text.in_language(self.language).replace(char::is_control, " ");
        let x = match style.align {
            Align::Left => x,
            Align::Centre => x - style.face.width(&text) / 2.0,
            Align::Right => x - style.face.width(&text),
        };
        // The outline is many copies on top of one another, so it must fade faster than the text.
        let outline =
            style.outlined.then(|| (palette::INK.faded(style.colour.0[3].powi(3)), self.px(2.0)));
        let Typeface { size, bold } = style.face;
        self.picture.add(
            self.layer,
            Shape::Text(TextShape {
                text,
                at: (x.round(), y.round()),
                size,
                bold,
                colour: style.colour,
                outline,
            }),
        );
    }

    /// Lines one under another. Returns the `y` below the last.
    pub fn lines(&mut self, lines: &[impl Words], (x, mut y): Point, style: Style) -> f32 {
        for line in lines {
            self.text(line, (x, y), style);
            y += style.line_height();
        }
        y
    }

    /// One line, shrunk or else cut to fit an area, and in the middle of its height.
    pub fn label(&mut self, text: &(impl Words + ?Sized), area: Rect, mut style: Style) {
        let mut text = style.translate(text);
        if style.width(&text) > area.w {
            style = style.shrunk_until(|it| it.width(&text) <= area.w);
            text = style.fit(&text, area.w);
        }
        let x = match style.align {
            Align::Left => area.x,
            Align::Centre => area.centre().0,
            Align::Right => area.right(),
        };
        self.text(&text, (x, area.centre().1 - style.face.size / 2.0), style);
    }

    pub fn fill(&mut self, area: Rect, colour: Rgba) {
        self.picture.fill(self.layer, area, colour);
    }

    pub fn polygon(&mut self, points: Vec<Point>, colour: Rgba) {
        self.picture.add(self.layer, Shape::Polygon(points, colour));
    }

    /// Makes a click in an area send an input, or do nothing at all.
    pub fn hotspot(&mut self, area: Rect, input: Option<Input>) {
        self.picture.add_hotspot(area, input);
    }

    /// A panel keeps clicks from the dungeon behind it.
    pub fn panel(&mut self, area: Rect) {
        self.plate(area, palette::INK, palette::SLATE);
        self.hotspot(area, None);
    }

    /// A box with a border and cut corners.
    pub fn plate(&mut self, area: Rect, fill: Rgba, border: Rgba) {
        for (area, cut, colour) in
            [(area, self.px(5.0), border), (area.inset(self.px(2.0)), self.px(4.0), fill)]
        {
            let (left, top, right, bottom) = (area.x, area.y, area.right(), area.bottom());
            let upper =
                [(left, top + cut), (left + cut, top), (right - cut, top), (right, top + cut)];
            let lower = [
                (right, bottom - cut),
                (right - cut, bottom),
                (left + cut, bottom),
                (left, bottom - cut),
            ];
            self.polygon([upper, lower].concat(), colour);
        }
    }

    pub fn bar(&mut self, area: Rect, part: f32, colour: Rgba) {
        self.fill(area, palette::DUSK);
        if part > 0.0 {
            self.fill(Rect { w: (area.w * part.min(1.0)).round().max(1.0), ..area }, colour);
        }
    }

    /// `chosen` highlights the one under the menu's cursor.
    pub fn button(&mut self, area: Rect, label: &str, input: Input, chosen: bool) {
        let fill = if self.is_over(area) || chosen { palette::DUSK } else { palette::INK };
        self.plate(area, fill, if chosen { palette::GOLD } else { palette::SLATE });
        self.hotspot(area, Some(input));
        if !label.is_empty() {
            let style = self.style(20.0).aligned(Align::Centre);
            self.label(label, area.inset(self.px(6.0)), if chosen { style.bold() } else { style });
        }
    }

    /// A button that shows its input's key.
    pub fn keyed_button(&mut self, area: Rect, label: &str, input: Input, chosen: bool) {
        self.button(area, "", input, chosen);
        let (inner, style) = (area.inset(self.px(9.0)), self.style(16.0));
        let hint = self.keys.hint(input);
        let small = self.style(14.0).coloured(palette::MIST).aligned(Align::Right);
        let small =
            small.shrunk_until(|it| it.width(&hint) + style.width(label) + self.px(4.0) <= inner.w);
        let for_hint = small.width(&hint).ceil().min(inner.w / 2.0);
        self.label(label, Rect { w: inner.w - for_hint - self.px(4.0), ..inner }, style);
        self.label(&hint, Rect { x: inner.right() - for_hint, w: for_hint, ..inner }, small);
    }

    /// Keyed buttons of equal width that fill a row.
    pub fn button_row(&mut self, row: Rect, gap: f32, buttons: &[(&str, Input)]) {
        let pitch = (row.w + gap) / buttons.len() as f32;
        for (index, &(label, input)) in buttons.iter().enumerate() {
            let area = Rect::new(row.x + index as f32 * pitch, row.y, pitch - gap, row.h);
            self.keyed_button(area, label, input, false);
        }
    }

    /// Square buttons in the right-hand corners of an area, which scroll by `leap` lines.
    pub fn scroll_arrows(&mut self, area: Rect, side: f32, leap: i32) {
        for (y, label, lines) in [(area.y, "▲", leap), (area.bottom() - side, "▼", -leap)] {
            let button = Rect::new(area.right() - side, y, side, side);
            self.button(button, label, Input::Scroll(lines), false);
        }
    }

    /// A sheet's first cell, as large as fits, at the top right.
    pub fn picture(&mut self, sheet: &Sheet, area: Rect) {
        let (width, height) = (sheet.cell_size.0 as f32, sheet.cell_size.1 as f32);
        let zoom = (area.w / width).min(area.h / height).max(0.0);
        let area = Rect::new(area.right() - width * zoom, area.y, width * zoom, height * zoom);
        self.picture.add(self.layer, Shape::Sprite(SpriteShape::cell(sheet, 0, area)));
    }

    /// A sprite's `idle`, as large as fits in whole pixels, or else the name's first letter.
    pub fn portrait(&mut self, sprite: Option<&Sprite>, name: &str, area: Rect, now: Millis) {
        self.tinted_portrait(sprite, (name, Rgba::WHITE), area, now);
    }

    pub fn tinted_portrait(
        &mut self,
        sprite: Option<&Sprite>,
        (name, tint): (&str, Rgba),
        area: Rect,
        now: Millis,
    ) {
        let Some(sprite) = sprite else {
            let style = Style {
                face: Typeface { size: (area.h * 0.7).round(), bold: true },
                ..self.style(1.0)
            }
            .outlined()
            .coloured(tint)
            .aligned(Align::Centre);
            return self.text(
                &self.language.translate(name).chars().take(1).collect::<String>(),
                (area.centre().0, area.y + area.h * 0.15),
                style,
            );
        };
        let (width, height) = (sprite.sheet.cell_size.0 as f32, sprite.sheet.cell_size.1 as f32);
        let most = (area.w / width).min(area.h / height);
        let zoom = if most >= 1.0 { most.floor() } else { most };
        // A burst that plays once ends as nothing, so it is caught in the middle.
        let idle = sprite.animation("idle");
        let is_burst = idle.play == PlayMode::Once && idle.then.is_none();
        let now = if is_burst { duration(idle) / 2.0 } else { now };
        let (x, y) = area.centre();
        let area =
            Rect::new(x - width * zoom / 2.0, y - height * zoom / 2.0, width * zoom, height * zoom);
        self.picture.add(
            self.layer,
            Shape::Sprite(SpriteShape {
                tint,
                ..SpriteShape::cell(&sprite.sheet, cell_at(sprite, "idle", now), area)
            }),
        );
    }
}
