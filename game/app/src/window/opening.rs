//! Making the window, or saying plainly why there can be none.

use ggez::GameError;
use ggez::conf::{self, Conf, WindowMode, WindowSetup};
use ggez::filesystem::Filesystem;
use ggez::graphics::GraphicsContext;
use ggez::winit::dpi::LogicalSize;
use ggez::winit::event_loop::EventLoop;
use waydown_desktop::graphics::{Backend, with_any_backend, without_panic};

use super::context::Context;
use crate::failure::Failure;

/// Pixels along a side of the largest texture that ggez asks a device for.
pub const LARGEST_SIDE: u32 = 8192;

const ID: &str = "waydown";
const SIZE: LogicalSize<f32> = LogicalSize::new(1280.0, 720.0);
const LEAST_SIZE: LogicalSize<f32> = LogicalSize::new(640.0, 360.0);

pub fn create_context() -> Result<(Context, EventLoop<()>), Failure> {
    let event_loop =
        without_panic(EventLoop::new).map_err(Failure::Window)?.map_err(|_| Failure::NoDisplay)?;
    let files = Filesystem::new(ID, ID, "resources", "resources.zip")
        .map_err(|error| Failure::Window(error.to_string()))?;
    let context = with_any_backend(|backend| {
        let conf = conf(backend);
        match without_panic(|| GraphicsContext::new(ID, &event_loop, &conf, &files))? {
            Ok(graphics) => Ok(Ok(Context::new(graphics, conf))),
            Err(GameError::WindowCreationError(_)) => Ok(Err(Failure::NoDisplay)),
            Err(GameError::GraphicsInitializationError) => Err("no adapter answered".into()),
            Err(GameError::RequestDeviceError(cause)) => Err(cause.to_string()),
            Err(error) => Ok(Err(Failure::Window(error.to_string()))),
        }
    })??;
    // ggez takes the least size in pixels only.
    context.gfx.window().set_min_inner_size(Some(LEAST_SIZE));
    Ok((context, event_loop))
}

fn conf(backend: Backend) -> Conf {
    Conf {
        window_mode: WindowMode { logical_size: Some(SIZE), ..WindowMode::default() }
            .max_dimensions(LARGEST_SIDE as f32, LARGEST_SIDE as f32)
            .resize_on_scale_factor_change(true)
            .resizable(true),
        window_setup: WindowSetup::default().title("Waydown"),
        backend: match backend {
            Backend::Best => conf::Backend::OnlyPrimary,
            Backend::Vulkan => conf::Backend::Vulkan,
            Backend::Direct3d12 => conf::Backend::Dx12,
            Backend::Metal => conf::Backend::Metal,
            Backend::OpenGl => conf::Backend::Gl,
        },
    }
}
