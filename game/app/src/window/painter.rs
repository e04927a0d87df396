//! Drawing a picture with ggez.

use std::collections::HashMap;
use std::sync::Arc;

use ggez::GameResult;
use ggez::graphics::{
    self, BlendComponent, BlendFactor, BlendMode, BlendOperation, Canvas, DrawParam,
    GraphicsContext, ImageFormat, Mesh, MeshData, Sampler,
};
use waydown_content::Image;
use waydown_scene::Picture;

use super::batches::{self, Batch, Paint};
use super::glyphs::Glyphs;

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

#[derive(Default)]
pub struct Painter {
    /// By the image's address. The image is held too, so that its address cannot be reused.
    textures: HashMap<*const Image, (Arc<Image>, graphics::Image)>,
    glyphs: Glyphs,
}

impl Painter {
    /// Draws one frame, and puts it on screen.
    pub fn paint(&mut self, context: &mut GraphicsContext, picture: &Picture) -> GameResult {
        context.begin_frame()?;
        self.glyphs.begin_frame();
        let mut canvas = Canvas::from_frame(context, batches::color(picture.background));
        canvas.set_sampler(Sampler::nearest_clamp());
        for Batch { paint, vertices, indices } in batches::of(picture, &mut self.glyphs) {
            let mesh =
                Mesh::from_data(context, MeshData { vertices: &vertices, indices: &indices });
            let (blend, texture) = match paint {
                Paint::Plain => (BlendMode::ALPHA, None),
                Paint::Light => (MULTIPLY_TWICE, None),
                Paint::Image(image) => (BlendMode::ALPHA, Some(self.texture(context, image))),
                Paint::Text(page) => (BlendMode::ALPHA, Some(self.glyphs.texture(context, page))),
            };
            canvas.set_blend_mode(blend);
            match texture {
                Some(texture) => canvas.draw_textured_mesh(mesh, texture, DrawParam::new()),
                None => canvas.draw(&mesh, DrawParam::new()),
            }
        }
        // Frees the textures of images that a reload has replaced.
        self.textures.retain(|_, (image, _)| Arc::strong_count(image) > 1);
        canvas.finish(context)?;
        context.end_frame()
    }

    fn texture(&mut self, context: &GraphicsContext, image: &Arc<Image>) -> graphics::Image {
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
