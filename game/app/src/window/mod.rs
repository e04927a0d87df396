//! The ggez window.

mod gamepad;
mod keys;
mod pace;
mod painter;

use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use ggez::conf::{WindowMode, WindowSetup};
use ggez::winit::application::ApplicationHandler;
use ggez::winit::event::{ElementState, KeyEvent, MouseButton, MouseScrollDelta, WindowEvent};
use ggez::winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use ggez::winit::window::{Fullscreen, WindowId};
use ggez::{Context, ContextBuilder, GameError, GameResult};
use painter::Painter;
use waydown_scene::Millis;
use waydown_scene::input::{DeviceEvent, KeyPress, PadEvent};
use waydown_sound::Speaker;

use crate::failure::Failure;
use crate::session::Session;

struct WindowLoop {
    session: Session,
    painter: Painter,
    context: Context,
    pad: Receiver<PadEvent>,
    speaker: Speaker,
    /// For the benchmark: it never sleeps, and prints a line for each frame.
    counts_frames: bool,
    opened: Instant,
    last_frame: Instant,
    frame_cost: Duration,
    /// Whether anything has been done or uncovered since the last frame.
    has_news: bool,
    /// Whether anything but idling was going on in the last frame.
    is_lively: bool,
    is_focused: bool,
    is_hidden: bool,
    is_full_screen: bool,
    shift: bool,
    result: GameResult,
}

/// ggez's own loop never sleeps, so this one takes its place.
pub fn open(session: Session) -> Result<(), Failure> {
    let (mut context, event_loop) = create_context()?;
    let failed = |error: GameError| Failure::Window(error.to_string());
    let mut window = WindowLoop {
        session,
        painter: Painter::new(&mut context).map_err(failed)?,
        context,
        pad: gamepad::listen(event_loop.create_proxy()),
        speaker: Speaker::default(),
        counts_frames: std::env::var_os("WAYDOWN_COUNT_FRAMES").is_some(),
        opened: Instant::now(),
        last_frame: Instant::now(),
        frame_cost: Duration::ZERO,
        has_news: true,
        is_lively: true,
        is_focused: true,
        is_hidden: false,
        is_full_screen: false,
        shift: false,
        result: Ok(()),
    };
    let ran = event_loop.run_app(&mut window).map_err(GameError::EventLoopError);
    ran.and(window.result).map_err(failed)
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

impl WindowLoop {
    fn now(&self) -> Millis {
        self.opened.elapsed().as_secs_f64() * 1000.0
    }

    fn next_frame(&self) -> Instant {
        if self.counts_frames {
            return self.last_frame;
        }
        self.last_frame
            + pace::frame_time(self.has_news, self.is_lively, self.is_focused, self.frame_cost)
    }

    fn frame(&mut self) -> GameResult {
        (self.last_frame, self.has_news) = (Instant::now(), false);
        self.session.update(self.now());
        for sound in self.session.take_sounds(self.now()) {
            self.speaker.play(sound, self.session.volume());
        }
        let rest = pace::frame_time(false, false, true, self.frame_cost);
        self.is_lively = self.session.is_lively(self.now(), rest.as_millis() as Millis);
        if self.is_full_screen != self.session.wants_full_screen() {
            self.is_full_screen = !self.is_full_screen;
            let mode = self.is_full_screen.then_some(Fullscreen::Borderless(None));
            self.context.gfx.window().set_fullscreen(mode);
        }
        // ggez spins until it gets a surface, which a hidden window may not have.
        if self.is_hidden {
            return Ok(());
        }
        self.context.gfx.begin_frame()?;
        let frame = self.context.gfx.frame();
        let size = (frame.width() as f32, frame.height() as f32);
        let picture = self.session.picture(size, self.now());
        self.painter.paint(&mut self.context, &picture)?;
        self.context.gfx.end_frame()?;
        self.frame_cost = self.last_frame.elapsed();
        self.session.frame_shown(self.now());
        if self.counts_frames {
            println!("frame");
        }
        Ok(())
    }

    fn handle(&mut self, event: DeviceEvent) {
        self.has_news |= self.session.handle(event, self.now());
    }

    fn key(&mut self, event: &KeyEvent) {
        let Some(key) = &keys::position(event) else { return };
        if event.state.is_pressed() {
            let (typed, shift) = (&keys::typed(event), self.shift);
            let press = KeyPress { key, typed, shift, is_repeat: event.repeat };
            self.handle(DeviceEvent::KeyDown(press));
        } else {
            self.handle(DeviceEvent::KeyUp(key));
        }
    }
}

impl ApplicationHandler for WindowLoop {
    /// ggez has made the window already.
    fn resumed(&mut self, _: &ActiveEventLoop) {}

    fn window_event(&mut self, _: &ActiveEventLoop, mut id: WindowId, mut event: WindowEvent) {
        ggez::event::process_window_event(&mut self.context, &mut id, &mut event);
        let pointer = self.context.mouse.position();
        let pointer = (pointer.x, pointer.y);
        match event {
            WindowEvent::CloseRequested => self.session.quit(),
            WindowEvent::Occluded(is_hidden) => (self.is_hidden, self.has_news) = (is_hidden, true),
            WindowEvent::Resized(_) | WindowEvent::RedrawRequested => self.has_news = true,
            WindowEvent::ModifiersChanged(modifiers) => self.shift = modifiers.state().shift_key(),
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => self.key(&event),
            WindowEvent::CursorMoved { .. } => self.handle(DeviceEvent::PointerAt(Some(pointer))),
            WindowEvent::CursorLeft { .. } => self.handle(DeviceEvent::PointerAt(None)),
            WindowEvent::MouseWheel { delta, .. } => self.handle(match delta {
                MouseScrollDelta::LineDelta(_, lines) => DeviceEvent::Wheel(lines),
                MouseScrollDelta::PixelDelta(by) => DeviceEvent::scrolled_pixels(by.y as f32),
            }),
            WindowEvent::MouseInput { state: ElementState::Pressed, button, .. } => match button {
                MouseButton::Left => self.handle(DeviceEvent::Click(pointer)),
                MouseButton::Right => self.handle(DeviceEvent::RightClick(pointer)),
                _ => {}
            },
            WindowEvent::Focused(is_focused) => {
                self.is_focused = is_focused;
                self.handle(DeviceEvent::FocusChanged);
            }
            _ => {}
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        while let Ok(event) = self.pad.try_recv() {
            // Every program gets a gamepad's events, but they are meant for the one in front.
            if self.is_focused {
                self.handle(DeviceEvent::Pad(event));
            }
        }
        if self.result.is_ok() && Instant::now() >= self.next_frame() {
            self.result = self.frame();
        }
        if self.session.wants_to_quit() || self.result.is_err() {
            event_loop.exit();
        }
        event_loop.set_control_flow(ControlFlow::WaitUntil(self.next_frame()));
    }
}
