//! A real window, on an X server of its own, or on a Wayland compositor inside that.

use std::cell::RefCell;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use image::RgbImage;
use tempfile::TempDir;

/// Only a broken run waits this long.
const PATIENCE: Duration = Duration::from_secs(60);
/// Leaves out a console, whose title is the path of its program.
const TITLE: &str = r"^[^\\]*Waydown[^\\]*$";

pub struct TestWindow {
    server: Child,
    display: String,
    /// With the folder of its socket.
    compositor: Option<(Child, TempDir)>,
    program: Option<Child>,
    window: RefCell<String>,
}

impl Default for TestWindow {
    fn default() -> Self {
        Self::on_server(&[])
    }
}

impl TestWindow {
    /// On an X server that has no OpenGL to offer.
    pub fn without_glx() -> Self {
        Self::on_server(&["-extension", "GLX"])
    }

    fn on_server(options: &[&str]) -> Self {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args([
            "-displayfd",
            "1",
            "-nolisten",
            "tcp",
            "-noreset",
            "-screen",
            "0",
            "1600x1000x24",
        ])
        .args(options)
        .stdout(Stdio::piped())
        .stderr(Stdio::null());
        let mut server = xvfb.spawn().expect("Xvfb is missing; scripts/test installs it");
        let mut number = String::new();
        BufReader::new(server.stdout.take().unwrap()).read_line(&mut number).unwrap();
        Self {
            server,
            display: format!(":{}", number.trim()),
            compositor: None,
            program: None,
            window: RefCell::default(),
        }
    }
}

/// The first value that `attempt` gives, which is tried until a long time has passed.
pub fn until<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = attempt() {
            return found;
        }
        assert!(start.elapsed() < PATIENCE, "gave up waiting for {what}");
        sleep(Duration::from_millis(50));
    }
}

impl TestWindow {
    pub fn display(&self) -> &str {
        &self.display
    }

    /// Starts a program, and gives its window the keyboard.
    pub fn open(command: Command) -> Self {
        Self::default().with(command)
    }

    /// As [`open`](Self::open), on a display that has been made ready.
    pub fn with(self, mut command: Command) -> Self {
        let mut screen = self;
        screen.xdotool(&["mousemove", "1599", "999"]);
        screen.program = Some(command.env("DISPLAY", &screen.display).spawn().unwrap());
        screen.focus_on(TITLE);
        screen
    }

    /// Starts a program under weston, with no X display to fall back on. Its window fills weston's.
    pub fn on_wayland(mut command: Command, (width, height): (u32, u32)) -> Self {
        let (mut screen, folder) = (Self::default(), TempDir::new().unwrap());
        let socket = folder.path().join("wayland");
        screen.xdotool(&["mousemove", "1599", "999"]);
        let weston = Command::new("weston")
            .args(["--backend=x11-backend.so", "--use-pixman", "--shell=kiosk-shell.so"])
            .args(["--no-config", "--socket=wayland"])
            .args([format!("--width={width}"), format!("--height={height}")])
            .env("DISPLAY", &screen.display)
            .env("XDG_RUNTIME_DIR", folder.path())
            .stderr(Stdio::null())
            .spawn()
            .expect("weston is missing; scripts/test installs it");
        screen.compositor = Some((weston, folder));
        // Its title is only in `_NET_WM_NAME`, which xdotool does not search.
        until("weston", || screen.focus(["--class", "Weston"]).filter(|()| socket.exists()));
        command.env_remove("DISPLAY").env("WAYLAND_DISPLAY", socket);
        screen.program = Some(command.spawn().unwrap());
        screen
    }

    fn find(&self, [property, pattern]: [&str; 2]) -> Option<String> {
        let found = self.xdotool(&["search", "--onlyvisible", property, pattern]);
        found.lines().next().map(str::to_owned)
    }

    fn focus(&self, search: [&str; 2]) -> Option<()> {
        self.window.replace(self.find(search)?);
        self.xdotool(&["windowfocus", "--sync", &self.window.borrow()]);
        Some(())
    }

    /// Waits for a window whose title matches this regular expression, and works that from now on.
    pub fn focus_on(&self, title: &str) {
        until(title, || self.focus(["--name", title]));
    }

    /// Whether a window's title matches this regular expression.
    pub fn has_window(&self, title: &str) -> bool {
        self.find(["--name", title]).is_some()
    }

    /// Gives the keyboard to the root window.
    pub fn unfocus(&self) {
        self.xdotool(&["search", "--maxdepth", "0", "", "windowfocus"]);
    }

    /// Minimises the window or brings it back, as a window manager would.
    pub fn set_hidden(&self, is_hidden: bool) {
        let window = &*self.window.borrow();
        let state = if is_hidden { "_NET_WM_STATE_HIDDEN" } else { "_NET_WM_STATE_FOCUSED" };
        let mut xprop = Command::new("xprop");
        xprop.args(["-display", &self.display, "-id", window, "-f", "_NET_WM_STATE", "32a"]);
        assert!(xprop.args(["-set", "_NET_WM_STATE", state]).status().unwrap().success());
        self.xdotool(&[if is_hidden { "windowunmap" } else { "windowmap" }, "--sync", window]);
    }

    pub fn program_id(&self) -> u32 {
        self.program.as_ref().unwrap().id()
    }

    /// Keys by their X names, with spaces between.
    pub fn press(&self, keys: &str) {
        self.xdotool(
            &[&["key", "--delay", "10"][..], &keys.split(' ').collect::<Vec<_>>()].concat(),
        );
    }

    pub fn press_until(&self, keys: &str, is_done: impl Fn() -> bool) {
        until("keys to take effect", || {
            self.press(keys);
            is_done().then_some(())
        });
    }

    pub fn click(&self, (x, y): (u32, u32)) {
        self.xdotool(&[
            "mousemove",
            "--window",
            &self.window.borrow(),
            &x.to_string(),
            &y.to_string(),
            "click",
            "1",
            "mousemove",
            "1599",
            "999",
        ]);
    }

    pub fn resize(&self, width: u32, height: u32) {
        self.xdotool(&[
            "windowsize",
            &self.window.borrow(),
            &width.to_string(),
            &height.to_string(),
        ]);
    }

    /// The first screenshot that `shows` accepts.
    pub fn wait_for(&self, what: &str, shows: impl Fn(&RgbImage) -> bool) -> RgbImage {
        until(what, || {
            // For a window that has gone, `import` waits for a click on another.
            let png = Command::new("timeout")
                .args([
                    "30",
                    "import",
                    "-display",
                    &self.display,
                    "-silent",
                    "-window",
                    &self.window.borrow(),
                    "-quality",
                    "10",
                    "png:-",
                ])
                .output()
                .unwrap()
                .stdout;
            let Ok(picture) = image::load_from_memory(&png) else {
                // Each graphics backend that is tried has a window of its own.
                self.focus(["--name", TITLE]);
                return None;
            };
            Some(picture.into_rgb8()).filter(&shows)
        })
    }

    pub fn wait_for_exit(&mut self) -> ExitStatus {
        until("the program to end", || self.program.as_mut()?.try_wait().unwrap())
    }

    fn xdotool(&self, arguments: &[&str]) -> String {
        String::from_utf8(
            Command::new("xdotool")
                .args(arguments)
                .env("DISPLAY", &self.display)
                .output()
                .unwrap()
                .stdout,
        )
        .unwrap()
    }
}

impl Drop for TestWindow {
    fn drop(&mut self) {
        let compositor = self.compositor.iter_mut().map(|it| &mut it.0);
        for child in self.program.iter_mut().chain(compositor).chain([&mut self.server]) {
            // It may have ended already.
            let _ = child.kill().and(child.wait());
        }
    }
}
