//! The parts of ggez that the window uses. ggez's own `Context` makes the event loop too, which can
//! be done only once, so it cannot try a second backend.

use ggez::conf::Conf;
use ggez::context::{ContextFields, HasMut};
use ggez::graphics::GraphicsContext;
use ggez::input::keyboard::KeyboardContext;
use ggez::input::mouse::MouseContext;

pub struct Context {
    pub gfx: GraphicsContext,
    pub mouse: MouseContext,
    keyboard: KeyboardContext,
    fields: ContextFields,
}

impl Context {
    pub fn new(gfx: GraphicsContext, conf: Conf) -> Self {
        let fields = ContextFields { conf, continuing: true, quit_requested: false };
        Self { gfx, mouse: MouseContext::new(), keyboard: KeyboardContext::new(), fields }
    }
}

macro_rules! lend {
    ($($field:ident: $part:ty),*) => {$(
        impl HasMut<$part> for Context {
            fn retrieve_mut(&mut self) -> &mut $part {
                &mut self.$field
            }
        }
    )*};
}

lend!(gfx: GraphicsContext, mouse: MouseContext, keyboard: KeyboardContext, fields: ContextFields);
