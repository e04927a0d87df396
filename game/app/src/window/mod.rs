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
use ggez::winit::event::{KeyEvent, MouseButton, MouseScrollDelta, WindowEvent};
use ggez::winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use ggez::winit::window::{Fullscreen, WindowId};
use ggez::{Context, ContextBuilder, GameError, GameResult};
use painter::Painter;
use waydown_scene::Millis;
use waydown_scene::input::PadEvent;
use waydown_sound::Speaker;

use crate::failure::Failure;
use crate::session::{KeyPress, Session};

/// A touchpad scrolls by pixels, and this many make a notch.
const NOTCH: f32 = 40.0;

struct Window {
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
    /// Whether the last frame was in the middle of something.
    is_lively: bool,
    is_focused: bool,
    is_hidden: bool,
    is_full_screen: bool,
    shift: bool,
    /// The part of a notch that has been scrolled.
    wheel: f32,
    result: GameResult,
}

/// ggez's own loop never sleeps, so this one takes its place.
pub fn open(session: Session) -> Result<(), Failure> {
    let (mut context, event_loop) = create_context()?;
    let failed = |error: GameError| Failure::Window(error.to_string());
    let mut window = Window {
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
        wheel: 0.0,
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

impl Window {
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
        self.session.size = (frame.width() as f32, frame.height() as f32);
        let picture = self.session.picture(self.now());
        self.painter.paint(&mut self.context, &picture)?;
        self.context.gfx.end_frame()?;
        self.frame_cost = self.last_frame.elapsed();
        self.session.mark_shown(self.now());
        if self.counts_frames {
            println!("frame");
        }
        Ok(())
    }

    fn key(&mut self, event: &KeyEvent) {
        let (Some(key), now) = (keys::position(event), self.now()) else { return };
        if event.state.is_pressed() {
            let press = KeyPress {
                key: &key,
                typed: &keys::typed(event),
                shift: self.shift,
                is_repeat: event.repeat,
            };
            self.session.key_down(press, now);
        } else {
            self.session.key_up(&key, now);
        }
    }

    fn scroll(&mut self, delta: MouseScrollDelta) {
        self.wheel += match delta {
            MouseScrollDelta::LineDelta(_, lines) => lines.clamp(-1.0, 1.0),
            MouseScrollDelta::PixelDelta(by) => (by.y as f32 / NOTCH).clamp(-1.0, 1.0),
        };
        if self.wheel.abs() >= 1.0 {
            self.session.wheel(std::mem::take(&mut self.wheel) as i32, self.now());
        }
    }
}

impl ApplicationHandler for Window {
    /// ggez has made the window already.
    fn resumed(&mut self, _: &ActiveEventLoop) {}

    fn window_event(&mut self, _: &ActiveEventLoop, mut id: WindowId, mut event: WindowEvent) {
        ggez::event::process_window_event(&mut self.context, &mut id, &mut event);
        let (now, pointer) = (self.now(), self.context.mouse.position());
        match event {
            WindowEvent::CloseRequested => self.session.wants_to_quit = true,
            WindowEvent::Occluded(is_hidden) => self.is_hidden = is_hidden,
            WindowEvent::ModifiersChanged(modifiers) => self.shift = modifiers.state().shift_key(),
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => {
                self.key(&event);
                // Letting go changes nothing on screen.
                self.has_news |= event.state.is_pressed();
                return;
            }
            WindowEvent::CursorMoved { .. } => {
                self.session.point_at(Some((pointer.x, pointer.y)), now)
            }
            WindowEvent::CursorLeft { .. } => self.session.point_at(None, now),
            WindowEvent::MouseWheel { delta, .. } => self.scroll(delta),
            WindowEvent::MouseInput {
                state,
                button: button @ (MouseButton::Left | MouseButton::Right),
                ..
            } if state.is_pressed() => {
                self.session.click((pointer.x, pointer.y), button == MouseButton::Right, now)
            }
            WindowEvent::Focused(is_focused) => {
                self.is_focused = is_focused;
                self.session.let_go(now);
            }
            WindowEvent::Resized(_) | WindowEvent::RedrawRequested => {}
            _ => return,
        }
        self.has_news = true;
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        while let Ok(event) = self.pad.try_recv() {
            // A gamepad is heard by every program, and is meant for the one in front.
            self.has_news |= self.is_focused && self.session.pad_event(event, self.now());
        }
        if self.result.is_ok() && Instant::now() >= self.next_frame() {
            self.result = self.frame();
        }
        if self.session.wants_to_quit || self.result.is_err() {
            event_loop.exit();
        }
        event_loop.set_control_flow(ControlFlow::WaitUntil(self.next_frame()));
    }
}
