//! Drawing a picture with ggez. Shapes that follow one another and share a texture make one mesh.

use std::collections::HashMap;
use std::sync::Arc;

use ggez::graphics::{
    self, BlendComponent, BlendFactor, BlendMode, BlendOperation, Canvas, Color, DrawParam,
    FontData, ImageFormat, LinearColor, Mesh, MeshData, Sampler, Text, TextFragment, Vertex,
};
use ggez::{Context, GameResult};
use waydown_content::Image;
use waydown_scene::{Picture, Point, Rgba, Shape, SpriteShape, TextShape, font};

/// Multiplies a flashing sprite until all but its outline is white.
const FLASH: [f32; 4] = [14.0, 14.0, 14.0, 1.0];

/// Multiplies the picture by twice the light, so that light above a half brightens it.
const MULTIPLY_TWICE: BlendMode = BlendMode {
    color: BlendComponent {
        src_factor: BlendFactor::Dst,
        dst_factor: BlendFactor::Src,
        operation: BlendOperation::Add,
    },
    alpha: BlendComponent {
        src_factor: BlendFactor::Zero,
        dst_factor: BlendFactor::One,
        operation: BlendOperation::Add,
    },
};

fn font_name(bold: bool) -> &'static str {
    if bold { "bold" } else { "regular" }
}

pub struct Painter {
    /// By the image's address. The image is held too, so that its address cannot be reused.
    textures: HashMap<*const Image, (Arc<Image>, graphics::Image)>,
}

impl Painter {
    pub fn new(context: &mut Context) -> GameResult<Self> {
        for bold in [false, true] {
            context.gfx.add_font(font_name(bold), FontData::from_slice(font::file(bold))?);
        }
        Ok(Self { textures: HashMap::new() })
    }

    pub fn paint(&mut self, context: &mut Context, picture: &Picture) -> GameResult {
        let mut canvas = Canvas::from_frame(context, color(picture.background));
        let shapes: Vec<&Shape> = picture.shapes().collect();
        for run in shapes.chunk_by(|a, b| is_same_batch(a, b)) {
            let mut triangles = Triangles::default();
            for shape in run {
                match shape {
                    Shape::Sprite(sprite) => triangles.sprite(sprite),
                    Shape::Polygon(points, colour) => triangles
                        .fan(points.iter().map(|&point| (point, (0.0, 0.0), linear(*colour)))),
                    Shape::Light(quad) => triangles.fan((0..4).map(|corner| {
                        (
                            quad.corners[corner],
                            (0.0, 0.0),
                            linear(quad.colours[corner]).map(|it| it / 2.0),
                        )
                    })),
                    Shape::Text(text) => write(&mut canvas, text),
                }
            }
            if triangles.indices.is_empty() {
                continue;
            }
            let mesh = Mesh::from_data(
                context,
                MeshData { vertices: &triangles.vertices, indices: &triangles.indices },
            );
            canvas.set_sampler(Sampler::nearest_clamp());
            match run[0] {
                Shape::Sprite(sprite) => canvas.draw_textured_mesh(
                    mesh,
                    self.texture(context, &sprite.image),
                    DrawParam::new(),
                ),
                Shape::Light(_) => {
                    canvas.set_blend_mode(MULTIPLY_TWICE);
                    canvas.draw(&mesh, DrawParam::new());
                    canvas.set_blend_mode(BlendMode::ALPHA);
                }
                _ => canvas.draw(&mesh, DrawParam::new()),
            }
        }
        // Frees the textures of images that a reload has replaced.
        self.textures.retain(|_, (image, _)| Arc::strong_count(image) > 1);
        canvas.finish(context)
    }

    fn texture(&mut self, context: &Context, image: &Arc<Image>) -> graphics::Image {
        let upload = || {
            graphics::Image::from_pixels(
                context,
                image.as_raw(),
                ImageFormat::Rgba8UnormSrgb,
                image.width(),
                image.height(),
            )
        };
        self.textures
            .entry(Arc::as_ptr(image))
            .or_insert_with(|| (image.clone(), upload()))
            .1
            .clone()
    }
}

fn is_same_batch(a: &Shape, b: &Shape) -> bool {
    match (a, b) {
        (Shape::Sprite(a), Shape::Sprite(b)) => Arc::ptr_eq(&a.image, &b.image),
        _ => std::mem::discriminant(a) == std::mem::discriminant(b),
    }
}

fn color(Rgba([red, green, blue, alpha]): Rgba) -> Color {
    Color::new(red, green, blue, alpha)
}

/// Unlike a `DrawParam`'s, a vertex's colour is linear.
fn linear(colour: Rgba) -> [f32; 4] {
    LinearColor::from(color(colour)).into()
}

fn write(canvas: &mut Canvas, shape: &TextShape) {
    let text = Text::new(
        TextFragment::new(shape.text.as_str()).font(font_name(shape.bold)).scale(shape.size),
    );
    let mut stamp = |(dx, dy): Point, colour| {
        canvas.draw(
            &text,
            DrawParam::new().dest([shape.at.0 + dx, shape.at.1 + dy]).color(color(colour)),
        )
    };
    if let Some((colour, far)) = shape.outline {
        let near = (far * 0.7).round();
        for offset in [
            (far, 0.0),
            (-far, 0.0),
            (0.0, far),
            (0.0, -far),
            (near, near),
            (near, -near),
            (-near, near),
            (-near, -near),
        ] {
            stamp(offset, colour);
        }
    }
    stamp((0.0, 0.0), shape.colour);
}

#[derive(Default)]
struct Triangles {
    vertices: Vec<Vertex>,
    indices: Vec<u32>,
}

impl Triangles {
    /// Each corner is a place on screen, a place in the texture and a colour.
    fn fan(&mut self, corners: impl Iterator<Item = (Point, Point, [f32; 4])>) {
        let first = self.vertices.len() as u32;
        self.vertices.extend(corners.map(|(position, uv, color)| Vertex {
            position: position.into(),
            uv: uv.into(),
            color,
        }));
        self.indices.extend(
            (first + 2..self.vertices.len() as u32).flat_map(|last| [first, last - 1, last]),
        );
    }

    fn sprite(&mut self, sprite: &SpriteShape) {
        let colour = if sprite.flash { FLASH } else { linear(sprite.tint) };
        self.fan(sprite.corners().into_iter().map(|(position, uv)| (position, uv, colour)));
    }
}
