//! Making the window, or saying plainly why there can be none.

use std::panic::{self, AssertUnwindSafe};

use ggez::conf::{WindowMode, WindowSetup};
use ggez::winit::dpi::LogicalSize;
use ggez::winit::event_loop::EventLoop;
use ggez::{Context, ContextBuilder, GameError};

use crate::failure::Failure;

/// Pixels along a side of the largest texture that ggez asks a device for.
pub const LARGEST_SIDE: u32 = 8192;

const SIZE: LogicalSize<f32> = LogicalSize::new(1280.0, 720.0);
const LEAST_SIZE: LogicalSize<f32> = LogicalSize::new(640.0, 360.0);

pub fn create_context() -> Result<(Context, EventLoop<()>), Failure> {
    let mode = WindowMode { logical_size: Some(SIZE), ..WindowMode::default() }
        .max_dimensions(LARGEST_SIDE as f32, LARGEST_SIDE as f32)
        .resize_on_scale_factor_change(true)
        .resizable(true);
    let builder = ContextBuilder::new("waydown", "waydown")
        .with_conf_file(false)
        .window_setup(WindowSetup::default().title("Waydown"))
        .window_mode(mode);
    // winit and wgpu panic over a missing system library, which deserves a plain message too.
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let built = panic::catch_unwind(AssertUnwindSafe(|| builder.build()));
    panic::set_hook(usual_hook);
    match built {
        Ok(Ok((context, event_loop))) => {
            // ggez takes the least size in pixels only.
            context.gfx.window().set_min_inner_size(Some(LEAST_SIZE));
            Ok((context, event_loop))
        }
        Ok(Err(GameError::EventLoopError(_) | GameError::WindowCreationError(_))) => {
            Err(Failure::NoDisplay)
        }
        Ok(Err(GameError::GraphicsInitializationError)) => {
            Err(Failure::NoGraphics("no graphics adapter answered".into()))
        }
        Ok(Err(error @ GameError::RequestDeviceError(_))) => {
            Err(Failure::NoGraphics(error.to_string()))
        }
        Ok(Err(error)) => Err(Failure::Window(error.to_string())),
        Err(panic) => Err(Failure::Window(
            panic
                .downcast_ref::<String>()
                .cloned()
                .unwrap_or_else(|| "a system library is missing".into()),
        )),
    }
}
