//! The ggez window.

mod batches;
mod context;
mod glyphs;
mod keys;
mod layout;
mod opening;
mod pace;
mod painter;
mod signals;
#[cfg(all(test, target_os = "linux"))]
mod soak;

use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use context::Context;
use ggez::winit::application::ApplicationHandler;
use ggez::winit::dpi::PhysicalSize;
use ggez::winit::event::{ElementState, KeyEvent, MouseButton, MouseScrollDelta, WindowEvent};
use ggez::winit::event_loop::{ActiveEventLoop, ControlFlow};
use ggez::winit::keyboard::ModifiersState;
use ggez::winit::window::{Fullscreen, WindowId};
use ggez::{GameError, GameResult};
use layout::Layout;
use opening::LARGEST_SIDE;
use painter::Painter;
use waydown_gamepad::Gamepads;
use waydown_scene::Millis;
use waydown_scene::input::{DeviceEvent, KeyPress};
use waydown_sound::Speaker;

use crate::failure::Failure;
use crate::session::Session;

struct WindowLoop {
    /// `None` once the game has closed.
    window: Option<Window>,
    result: Result<(), Failure>,
}

struct Window {
    session: Session,
    painter: Painter,
    context: Context,
    pad: Gamepads,
    layout: Receiver<Layout>,
    speaker: Speaker,
    /// For the benchmark: it never sleeps, and prints a line for each frame.
    counts_frames: bool,
    opened: Instant,
    last_update: Instant,
    frame_cost: Duration,
    /// Whether anything has been done or uncovered since the last update.
    has_news: bool,
    /// Whether anything but idling was going on at the last update.
    is_lively: bool,
    /// Whether a frame has been drawn since events were last read.
    has_drawn: bool,
    is_focused: bool,
    is_hidden: bool,
    /// Whether no surface can have its size.
    is_unfit: bool,
    is_full_screen: bool,
    modifiers: ModifiersState,
}

/// ggez's own loop never sleeps, so this one takes its place.
pub fn open(session: Session) -> Result<(), Failure> {
    signals::listen();
    let layout = layout::ask();
    let (context, event_loop) = opening::create_context()?;
    waydown_desktop::process::close_own_console();
    signals::wake(event_loop.create_proxy());
    let window = Window {
        session,
        painter: Painter::default(),
        context,
        pad: {
            let window = event_loop.create_proxy();
            Gamepads::listen(move || _ = window.send_event(()))
        },
        layout,
        speaker: Speaker::default(),
        counts_frames: std::env::var_os("WAYDOWN_COUNT_FRAMES").is_some(),
        opened: Instant::now(),
        last_update: Instant::now(),
        frame_cost: Duration::ZERO,
        has_news: true,
        is_lively: true,
        has_drawn: false,
        is_focused: true,
        // There, a new window has no surface until the event loop has said that it is uncovered.
        is_hidden: cfg!(target_os = "macos"),
        is_unfit: false,
        is_full_screen: false,
        modifiers: ModifiersState::empty(),
    };
    let mut window_loop = WindowLoop { window: Some(window), result: Ok(()) };
    let ran = event_loop.run_app(&mut window_loop);
    window_loop.result.and(ran.map_err(|error| Failure::Window(error.to_string())))
}

impl WindowLoop {
    fn close(&mut self, reason: Result<(), Failure>) {
        if let Some(Window { session, .. }) = self.window.take() {
            self.result = reason.and(session.close());
        }
    }
}

impl ApplicationHandler for WindowLoop {
    /// ggez has made the window already.
    fn resumed(&mut self, _: &ActiveEventLoop) {}

    fn window_event(&mut self, _: &ActiveEventLoop, id: WindowId, event: WindowEvent) {
        let Some(window) = &mut self.window else { return };
        match event {
            // It is from the window of a backend that failed.
            _ if id != window.context.gfx.window().id() => {}
            WindowEvent::Destroyed => self.close(Ok(())),
            // Wayland holds this back while the window is hidden, and says so in no other way.
            WindowEvent::RedrawRequested => {
                if let Err(error) = window.draw() {
                    self.close(Err(Failure::Window(error.to_string())));
                }
            }
            event => window.take(id, event),
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        match &mut self.window {
            Some(window) if !window.session.wants_to_quit() && !signals::has_come() => {
                window.keep_up();
                event_loop.set_control_flow(ControlFlow::WaitUntil(window.next_update()));
            }
            _ => event_loop.exit(),
        }
    }

    /// After Cmd+Q, or a logout on macOS, the process ends as soon as this returns.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.close(Ok(()));
    }
}

impl Window {
    fn now(&self) -> Millis {
        self.opened.elapsed().as_secs_f64() * 1000.0
    }

    fn next_update(&self) -> Instant {
        if self.counts_frames {
            return self.last_update;
        }
        self.last_update
            + pace::frame_time(self.has_news, self.is_lively, self.is_focused, self.frame_cost)
    }

    /// Takes what other threads have sent, and asks for a frame if one is due.
    fn keep_up(&mut self) {
        for (key, letter) in self.layout.try_iter().flatten() {
            self.session.learn_key(&key, letter);
        }
        while let Some(event) = self.pad.next_event() {
            if self.is_focused {
                self.handle(DeviceEvent::Pad(event));
            }
        }
        // A key that was let go during a slow frame must not count as held, so events come first.
        if !std::mem::take(&mut self.has_drawn) && Instant::now() >= self.next_update() {
            self.update();
            self.context.gfx.window().request_redraw();
        }
    }

    fn update(&mut self) {
        (self.last_update, self.has_news) = (Instant::now(), false);
        self.session.update(self.now());
        let (music, volume) = self.session.music();
        self.speaker.set_music(music, volume);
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
    }

    /// X11 sends no event for this, so it must be asked. A window with the focus is not.
    fn is_minimised(&self) -> bool {
        !self.is_focused && self.context.gfx.window().is_minimized() == Some(true)
    }

    fn draw(&mut self) -> GameResult {
        // ggez spins until it gets a surface, which a hidden window does not have.
        if self.is_hidden || self.is_unfit || self.is_minimised() {
            return Ok(());
        }
        let (began, frame) = (Instant::now(), self.context.gfx.frame());
        let size = (frame.width() as f32, frame.height() as f32);
        let picture = self.session.picture(size, self.now());
        // wgpu panics when a device is lost. The game is between turns, and can still be saved.
        let paint = AssertUnwindSafe(|| self.painter.paint(&mut self.context.gfx, &picture));
        let failed = |_| GameError::RenderError("a frame could not be drawn".into());
        panic::catch_unwind(paint).map_err(failed)??;
        (self.frame_cost, self.has_drawn) = (began.elapsed(), true);
        self.session.frame_shown(self.now());
        if self.counts_frames {
            println!("frame");
        }
        Ok(())
    }

    fn take(&mut self, mut id: WindowId, mut event: WindowEvent) {
        if let WindowEvent::Resized(_) = event
            && !self.fit_surface()
        {
            return;
        }
        ggez::event::process_window_event(&mut self.context, &mut id, &mut event);
        let pointer = self.context.mouse.position();
        let pointer = (pointer.x, pointer.y);
        match event {
            WindowEvent::CloseRequested => {
                self.session.ask_to_quit(self.now());
                self.has_news = true;
            }
            WindowEvent::Occluded(is_hidden) => (self.is_hidden, self.has_news) = (is_hidden, true),
            WindowEvent::Resized(_) => self.has_news = true,
            WindowEvent::DroppedFile(path) => self.drop_file(&path),
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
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

    /// Returns whether a surface can have the window's size. A window that is too large is shrunk.
    fn fit_surface(&mut self) -> bool {
        let window = self.context.gfx.window();
        let size = window.inner_size();
        let most = PhysicalSize::new(size.width.min(LARGEST_SIDE), size.height.min(LARGEST_SIDE));
        // Windows tells of a minimised window only by its size.
        let is_empty = size.width == 0 || size.height == 0;
        self.is_unfit = is_empty || (size != most && window.request_inner_size(most) != Some(most));
        !self.is_unfit
    }

    fn handle(&mut self, event: DeviceEvent) {
        self.has_news |= self.session.handle(event, self.now());
    }

    fn drop_file(&mut self, path: &std::path::Path) {
        self.session.drop_file(path, self.now());
        self.has_news = true;
    }

    fn key(&mut self, event: &KeyEvent) {
        let Some(key) = &keys::position(event.physical_key) else { return };
        // With Ctrl, Alt or the logo key, a press is meant for the desktop, or is a habit.
        let is_shortcut = !self.modifiers.difference(ModifiersState::SHIFT).is_empty();
        if !event.state.is_pressed() {
            self.handle(DeviceEvent::KeyUp(key));
        } else if !is_shortcut {
            let (typed, shift) = (&keys::typed(event), self.modifiers.shift_key());
            let press = KeyPress { key, typed, shift, is_repeat: event.repeat };
            self.handle(DeviceEvent::KeyDown(press));
        }
    }
}
