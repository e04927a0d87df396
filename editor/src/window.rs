//! The editor's window. It runs eframe in a winit loop of its own, which can end on a signal even
//! while nothing is drawn, and can tell the keypad from the keys that egui merges with it.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError};
use std::time::Instant;

use eframe::egui_wgpu::WgpuSetup;
use eframe::{EframeWinitApplication, UserEvent};
use waydown_desktop::graphics::{Backend, with_any_backend, without_panic};
use waydown_desktop::process;
use waydown_editor::{Editor, keypad};
use winit::application::ApplicationHandler;
use winit::event::{StartCause, WindowEvent};
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::keyboard::PhysicalKey;
use winit::platform::run_on_demand::EventLoopExtRunOnDemand;
use winit::window::WindowId;

static IS_SIGNALLED: AtomicBool = AtomicBool::new(false);
static LAST_ERROR: LastError = LastError(Mutex::new(None));

/// In a loop that is not its own, eframe tells only the log why it gave up.
struct LastError(Mutex<Option<String>>);

impl LastError {
    fn replace(&self, error: Option<String>) -> Option<String> {
        std::mem::replace(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner), error)
    }
}

impl log::Log for LastError {
    fn enabled(&self, metadata: &log::Metadata) -> bool {
        metadata.target().starts_with("eframe")
    }

    fn log(&self, record: &log::Record) {
        if self.enabled(record.metadata()) {
            let text = record.args().to_string();
            self.replace(Some(text.trim_start_matches("Exiting because of error: ").to_owned()));
        }
    }

    fn flush(&self) {}
}

struct App(Rc<RefCell<Editor>>);

impl eframe::App for App {
    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        self.0.borrow_mut().show(ui);
    }

    /// The system's Quit, and closing a minimised window, come here with no chance to ask.
    fn on_exit(&mut self) {
        self.0.borrow_mut().prepare_to_stop();
    }
}

struct Window<'a> {
    eframe: EframeWinitApplication<'a>,
    editor: Rc<RefCell<Editor>>,
}

impl ApplicationHandler<UserEvent> for Window<'_> {
    fn window_event(&mut self, events: &ActiveEventLoop, id: WindowId, mut event: WindowEvent) {
        if let WindowEvent::KeyboardInput { event, .. } = &mut event
            && let PhysicalKey::Code(code) = &mut event.physical_key
        {
            *code = keypad::stand_in(*code);
        }
        self.eframe.window_event(events, id, event);
    }

    fn user_event(&mut self, events: &ActiveEventLoop, event: UserEvent) {
        if IS_SIGNALLED.swap(false, Ordering::SeqCst) && self.editor.borrow_mut().prepare_to_stop()
        {
            events.exit();
        }
        self.eframe.user_event(events, event);
    }

    fn device_event(
        &mut self,
        events: &ActiveEventLoop,
        id: winit::event::DeviceId,
        event: winit::event::DeviceEvent,
    ) {
        self.eframe.device_event(events, id, event);
    }

    fn new_events(&mut self, events: &ActiveEventLoop, cause: StartCause) {
        self.eframe.new_events(events, cause);
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        self.eframe.about_to_wait(events);
    }

    fn resumed(&mut self, events: &ActiveEventLoop) {
        if let Err(cause) = without_panic(|| self.eframe.resumed(events)) {
            LAST_ERROR.replace(Some(cause));
            events.exit();
        }
    }

    fn suspended(&mut self, events: &ActiveEventLoop) {
        self.eframe.suspended(events);
    }

    fn exiting(&mut self, events: &ActiveEventLoop) {
        self.eframe.exiting(events);
    }
}

pub fn run(editor: Editor) -> Result<(), String> {
    let mut events = EventLoop::<UserEvent>::with_user_event()
        .build()
        .map_err(|_| "there is no display to open a window on. Run it from a desktop.")?;
    let proxy = events.create_proxy();
    let on_signal = move || {
        IS_SIGNALLED.store(true, Ordering::SeqCst);
        let (viewport_id, when) = (egui::ViewportId::ROOT, Instant::now());
        // Any event wakes the loop. This fails only once the loop has ended.
        let _ = proxy.send_event(UserEvent::RequestRepaint {
            viewport_id,
            when,
            cumulative_pass_nr: 0,
        });
    };
    process::on_stop(on_signal).map_err(|it| format!("signals cannot be caught: {it}"))?;
    if log::set_logger(&LAST_ERROR).is_ok() {
        log::set_max_level(log::LevelFilter::Error);
    }

    let editor = Rc::new(RefCell::new(editor));
    with_any_backend(|backend| {
        let mut has_opened = false;
        let create: eframe::AppCreator = Box::new(|_| {
            has_opened = true;
            process::close_own_console();
            Ok(Box::new(App(editor.clone())))
        });
        let eframe = eframe::create_native(Editor::TITLE, options(backend), create, &events);
        let ran = events.run_app_on_demand(&mut Window { eframe, editor: editor.clone() });
        match LAST_ERROR.replace(None) {
            Some(cause) if !has_opened => Err(cause),
            _ => Ok(ran.map_err(|it| it.to_string())),
        }
    })
    .map_err(|it| it.to_string())?
}

fn options(backend: Backend) -> eframe::NativeOptions {
    let viewport = egui::ViewportBuilder::default()
        .with_inner_size([1360.0, 820.0])
        .with_min_inner_size([960.0, 540.0])
        .with_drag_and_drop(true);
    let mut options = eframe::NativeOptions { viewport, ..Default::default() };
    if let WgpuSetup::CreateNew(setup) = &mut options.wgpu_options.wgpu_setup {
        let backends = &mut setup.instance_descriptor.backends;
        *backends = match backend {
            Backend::Best => *backends,
            Backend::Vulkan => wgpu::Backends::VULKAN,
            Backend::Direct3d12 => wgpu::Backends::DX12,
            Backend::Metal => wgpu::Backends::METAL,
            Backend::OpenGl => wgpu::Backends::GL,
        };
    }
    options
}
