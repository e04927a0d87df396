//! The ggez window.

mod keys;
mod painter;

use std::panic::{self, AssertUnwindSafe};
use std::thread;
use std::time::{Duration, Instant};

use ggez::conf::{WindowMode, WindowSetup};
use ggez::event::{self, EventHandler};
use ggez::input::keyboard::KeyInput;
use ggez::input::mouse::MouseButton;
use ggez::winit::event_loop::EventLoop;
use ggez::{Context, ContextBuilder, GameError, GameResult};
use painter::Painter;
use waydown_plugin::Direction;
use waydown_scene::{Action, Millis};

use crate::failure::Failure;
use crate::session::Session;

/// Not every driver waits for the screen, so the window paces itself.
const SHORTEST_FRAME: Duration = Duration::from_millis(8);

struct Window {
    session: Session,
    painter: Painter,
    opened: Instant,
    last_frame: Instant,
    /// A touchpad scrolls by fractions of a notch.
    wheel: f32,
}

pub fn open(session: Session) -> Result<(), Failure> {
    let (mut context, event_loop) = create_context()?;
    let failed = |error: GameError| Failure::Window(error.to_string());
    let painter = Painter::new(&mut context).map_err(failed)?;
    event::run(
        context,
        event_loop,
        Window { session, painter, opened: Instant::now(), last_frame: Instant::now(), wheel: 0.0 },
    )
    .map_err(failed)
}

fn create_context() -> Result<(Context, EventLoop<()>), Failure> {
    let builder = ContextBuilder::new("waydown", "waydown")
        .with_conf_file(false)
        .window_setup(WindowSetup::default().title("Waydown"))
        .window_mode(
            WindowMode::default()
                .dimensions(1280.0, 720.0)
                .min_dimensions(640.0, 360.0)
                .resizable(true),
        );
    // winit and wgpu panic over a missing system library, which deserves a plain message too.
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let built = panic::catch_unwind(AssertUnwindSafe(|| builder.build()));
    panic::set_hook(usual_hook);
    match built {
        Ok(Ok(built)) => Ok(built),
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

impl Window {
    fn now(&self) -> Millis {
        self.opened.elapsed().as_secs_f64() * 1000.0
    }
}

impl EventHandler for Window {
    fn update(&mut self, context: &mut Context) -> GameResult {
        thread::sleep(SHORTEST_FRAME.saturating_sub(self.last_frame.elapsed()));
        self.last_frame = Instant::now();
        self.session.update(self.now());
        if self.session.wants_to_quit {
            context.request_quit();
        }
        Ok(())
    }

    fn draw(&mut self, context: &mut Context) -> GameResult {
        let frame = context.gfx.frame();
        (self.session.viewport.width, self.session.viewport.height) =
            (frame.width() as f32, frame.height() as f32);
        self.painter.paint(context, &self.session.picture(self.now()))
    }

    fn key_down_event(&mut self, _: &mut Context, input: KeyInput, repeated: bool) -> GameResult {
        let Some(action) = keys::action(&input) else { return Ok(()) };
        let was_in_play = self.session.is_in_play();
        // In play the session repeats a held step itself, at the speed of the animation.
        if repeated && (was_in_play || !matches!(action, Action::Move(_) | Action::Scroll(_))) {
            return Ok(());
        }
        // A pointer left lying over the dungeon should not describe whatever scrolls under it.
        self.session.pointer = None;
        self.session.act(action, self.now());
        if let (Action::Move(direction), true) = (action, was_in_play) {
            self.session.hold(direction, self.now());
        }
        Ok(())
    }

    fn key_up_event(&mut self, _: &mut Context, input: KeyInput) -> GameResult {
        if let Some(Action::Move(direction)) = keys::action(&input) {
            self.session.release(direction);
        }
        Ok(())
    }

    fn focus_event(&mut self, _: &mut Context, _: bool) -> GameResult {
        // A key that is let go in another window is never heard of.
        Direction::ALL.into_iter().for_each(|direction| self.session.release(direction));
        Ok(())
    }

    fn mouse_motion_event(
        &mut self,
        _: &mut Context,
        x: f32,
        y: f32,
        _: f32,
        _: f32,
    ) -> GameResult {
        self.session.point_at(Some((x, y)), self.now());
        Ok(())
    }

    fn mouse_enter_or_leave(&mut self, _: &mut Context, _: bool) -> GameResult {
        self.session.pointer = None;
        Ok(())
    }

    fn mouse_button_down_event(
        &mut self,
        _: &mut Context,
        button: MouseButton,
        x: f32,
        y: f32,
    ) -> GameResult {
        if matches!(button, MouseButton::Left | MouseButton::Right) {
            self.session.click((x, y), button == MouseButton::Right, self.now());
        }
        Ok(())
    }

    fn mouse_wheel_event(&mut self, _: &mut Context, _: f32, y: f32) -> GameResult {
        self.wheel += y.clamp(-1.0, 1.0);
        if self.wheel.abs() >= 1.0 {
            self.session.wheel(std::mem::take(&mut self.wheel) as i32, self.now());
        }
        Ok(())
    }
}
