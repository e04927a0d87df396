//! Drawing the game's sprites and pictures with egui.

use std::collections::HashMap;
use std::sync::Arc;

use egui::epaint::Vertex;
use egui::{
    Align2, Color32, ColorImage, Context, FontId, Mesh, Painter, Pos2, Rect, TextureHandle,
    TextureId, TextureOptions, Vec2, pos2, vec2,
};
use image::imageops::{Nearest, crop_imm, resize};
use waydown_content::{Animation, Image, Sheet, Sprite};
use waydown_plugin::Area;
use waydown_scene::{Rgba, Shape, SpriteShape, cell_at};

use super::theme;
use crate::model::art::Easel;

/// Converts the game's text size, a line's whole height, to egui's, which is the font's em.
const EM_PER_HEIGHT: f32 = 0.859;

/// Uploaded images, by their address in memory. Each is held here, so that its address is not reused.
#[derive(Default)]
pub struct Textures {
    uploaded: HashMap<usize, (Arc<Image>, TextureHandle)>,
    /// The texture that shows a stroke under way, and whether that was still so on this frame.
    borrowed: Option<(usize, bool)>,
}

fn address(image: &Arc<Image>) -> usize {
    Arc::as_ptr(image).addr()
}

fn colour_image(image: &Image) -> ColorImage {
    ColorImage::from_rgba_unmultiplied([image.width() as usize, image.height() as usize], image)
}

/// Shrunk if the graphics card cannot hold it.
fn fitted(context: &Context, image: &Image) -> ColorImage {
    let side = context.input(|input| input.max_texture_side) as u32;
    match (image.width().min(side), image.height().min(side)) {
        size if size == image.dimensions() => colour_image(image),
        (width, height) => colour_image(&resize(image, width, height, Nearest)),
    }
}

pub fn scene_rect(rect: Rect) -> waydown_scene::Rect {
    waydown_scene::Rect { x: rect.min.x, y: rect.min.y, w: rect.width(), h: rect.height() }
}

pub fn colour(Rgba(channels): Rgba) -> Color32 {
    let [red, green, blue, alpha] = channels.map(|it| (it * 255.0).round() as u8);
    Color32::from_rgba_unmultiplied(red, green, blue, alpha)
}

fn add_fan(mesh: &mut Mesh, corners: impl Iterator<Item = Vertex>) {
    let first = mesh.vertices.len() as u32;
    mesh.vertices.extend(corners);
    for last in first + 2..mesh.vertices.len() as u32 {
        mesh.add_triangle(first, last - 1, last);
    }
}

pub fn add_sprite(mesh: &mut Mesh, sprite: &SpriteShape, offset: Vec2) {
    // egui's tint can only darken, so a flash is drawn red in place of white.
    let color = if sprite.flash { theme::RED } else { colour(sprite.tint) };
    add_fan(
        mesh,
        sprite.corners().into_iter().map(|(at, uv)| Vertex {
            pos: Pos2::from(at) + offset,
            uv: uv.into(),
            color,
        }),
    );
}

impl Textures {
    pub fn of(&mut self, context: &Context, image: &Arc<Image>) -> TextureId {
        self.handle(context, image).id()
    }

    fn handle(&mut self, context: &Context, image: &Arc<Image>) -> &mut TextureHandle {
        let upload =
            || context.load_texture("sheet", fitted(context, image), TextureOptions::NEAREST);
        &mut self.uploaded.entry(address(image)).or_insert_with(|| (image.clone(), upload())).1
    }

    /// Has `shown`'s texture show what is on the easel, so that a stroke appears wherever that image does,
    /// and only its pixels are uploaded. A finished stroke's image takes the texture over.
    pub fn follow(&mut self, context: &Context, shown: &Arc<Image>, easel: &mut Easel) {
        if let Some(Area { min, max, .. }) = easel.take_unshown() {
            let (handle, image) = (self.handle(context, shown), easel.image());
            if handle.size() == [image.width() as usize, image.height() as usize] {
                let [x, y, width, height] =
                    [min.x, min.y, max.x - min.x + 1, max.y - min.y + 1].map(|it| it as u32);
                let part = colour_image(&crop_imm(image, x, y, width, height).to_image());
                handle.set_partial([x as usize, y as usize], part, TextureOptions::NEAREST);
            } else {
                handle.set(fitted(context, image), TextureOptions::NEAREST);
            }
        }
        if let Some((_, handle)) = self.uploaded.remove(&address(shown)) {
            self.uploaded.insert(address(&easel.finished), (easel.finished.clone(), handle));
        }
        self.borrowed = easel.is_mid_stroke().then_some((address(shown), true));
    }

    /// Lets go of images that nothing else holds, and of a texture whose stroke was abandoned.
    pub fn sweep(&mut self) {
        self.uploaded.retain(|_, (image, _)| Arc::strong_count(image) > 1);
        match self.borrowed.take() {
            Some((address, true)) => self.borrowed = Some((address, false)),
            Some((address, false)) => _ = self.uploaded.remove(&address),
            None => {}
        }
    }

    pub fn sprite(&mut self, painter: &Painter, sprite: &SpriteShape, offset: Vec2) {
        let mut mesh = Mesh::with_texture(self.of(painter.ctx(), &sprite.image));
        add_sprite(&mut mesh, sprite, offset);
        painter.add(mesh);
    }

    /// Draws one cell of a sheet, at the largest whole scale that fits.
    pub fn cell(&mut self, painter: &Painter, sheet: &Sheet, cell: u32, area: Rect, tint: Rgba) {
        let size = vec2(sheet.cell_size.0 as f32, sheet.cell_size.1 as f32);
        let most = (area.size() / size).min_elem();
        let area = Rect::from_center_size(
            area.center().round(),
            size * if most >= 1.0 { most.floor() } else { most },
        );
        self.sprite(
            painter,
            &SpriteShape { tint, ..SpriteShape::cell(sheet, cell, scene_rect(area)) },
            Vec2::ZERO,
        );
    }

    pub fn icon(&mut self, painter: &Painter, sprite: &Sprite, area: Rect) {
        self.cell(painter, &sprite.sheet, cell_at(sprite, Animation::IDLE, 0.0), area, Rgba::WHITE);
    }

    /// Shapes from the scene, with its top left at `offset`.
    pub fn shapes<'a>(
        &mut self,
        painter: &Painter,
        shapes: impl Iterator<Item = &'a Shape>,
        offset: Vec2,
    ) {
        let flat = |corners: &mut dyn Iterator<Item = ((f32, f32), Color32)>| {
            let mut mesh = Mesh::default();
            add_fan(
                &mut mesh,
                corners.map(|(at, color)| Vertex {
                    pos: Pos2::from(at) + offset,
                    uv: egui::epaint::WHITE_UV,
                    color,
                }),
            );
            painter.add(mesh);
        };
        // egui has no multiply blend, so light is drawn as a translucent layer: darker where the
        // light is dim, and tinted with the light's colour.
        let veil = |Rgba([red, green, blue, _]): Rgba| {
            let least = red.min(green).min(blue).min(1.0);
            let [red, green, blue] = [red, green, blue].map(|it| ((it - least) * 90.0) as u8);
            Color32::from_rgba_premultiplied(red, green, blue, ((1.0 - least) * 255.0) as u8)
        };
        for shape in shapes {
            match shape {
                Shape::Sprite(sprite) => self.sprite(painter, sprite, offset),
                Shape::Polygon(points, fill) => {
                    flat(&mut points.iter().map(|&at| (at, colour(*fill))))
                }
                Shape::Light(quad) => {
                    flat(&mut quad.corners.into_iter().zip(quad.colours.map(veil)))
                }
                Shape::Text(text) => {
                    let outline = text.outline.iter().flat_map(|&(ink, far)| {
                        [(far, 0.0), (-far, 0.0), (0.0, far), (0.0, -far)].map(|step| (step, ink))
                    });
                    for ((dx, dy), ink) in outline.chain([((0.0, 0.0), text.colour)]) {
                        painter.text(
                            pos2(text.at.0 + dx, text.at.1 + dy) + offset,
                            Align2::LEFT_TOP,
                            &text.text,
                            FontId::new(text.size * EM_PER_HEIGHT, theme::family(text.bold)),
                            colour(ink),
                        );
                    }
                }
            }
        }
    }
}

/// A line at the bottom left of a canvas.
pub fn caption(painter: &Painter, line: String) {
    let corner = painter.clip_rect().left_bottom() + vec2(8.0, -6.0);
    let text = painter.layout_no_wrap(line, FontId::proportional(13.0), theme::WHITE);
    let area = Align2::LEFT_BOTTOM.anchor_size(corner, text.size());
    painter.rect_filled(area.expand(3.0), 3.0, theme::NIGHT);
    painter.galley(area.min, text, theme::WHITE);
}
