//! Fills 1280x720 with one batch of tiles, as fast as it can, and prints a line for each frame.

use ggez::conf::WindowMode;
use ggez::event::{self, EventHandler};
use ggez::graphics::{Canvas, Color, DrawParam, Image, InstanceArray, Sampler};
use ggez::{Context, ContextBuilder, GameResult};

struct Tiles(InstanceArray);

impl EventHandler for Tiles {
    fn update(&mut self, _: &mut Context) -> GameResult {
        Ok(())
    }

    fn draw(&mut self, context: &mut Context) -> GameResult {
        let mut canvas = Canvas::from_frame(context, Color::BLACK);
        canvas.set_sampler(Sampler::nearest_clamp());
        canvas.draw(&self.0, DrawParam::new());
        println!("frame");
        canvas.finish(context)
    }
}

fn main() -> GameResult {
    let builder = ContextBuilder::new("bare-window", "waydown").with_conf_file(false);
    let (context, event_loop) =
        builder.window_mode(WindowMode::default().dimensions(1280.0, 720.0)).build()?;
    let mut tiles =
        InstanceArray::new(&context, Image::from_color(&context, 16, 16, Some(Color::BLUE)));
    let places = (0..27 * 15).map(|index| [(index % 27 * 48) as f32, (index / 27 * 48) as f32]);
    tiles.set(places.map(|at| DrawParam::new().dest(at).scale([3.0, 3.0])));
    event::run(context, event_loop, Tiles(tiles))
}
