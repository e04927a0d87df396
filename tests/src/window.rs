//! A real window, on an X server of its own.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use image::RgbImage;

/// Only a broken run waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct TestWindow {
    server: Child,
    display: String,
    program: Option<Child>,
    window: String,
}

impl Default for TestWindow {
    fn default() -> Self {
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
        .stdout(Stdio::piped())
        .stderr(Stdio::null());
        let mut server = xvfb.spawn().expect("Xvfb is missing; scripts/test installs it");
        let mut number = String::new();
        BufReader::new(server.stdout.take().unwrap()).read_line(&mut number).unwrap();
        Self {
            server,
            display: format!(":{}", number.trim()),
            program: None,
            window: String::new(),
        }
    }
}

fn until<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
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
        screen.window = until("the window", || {
            screen
                .xdotool(&["search", "--onlyvisible", "--name", "Waydown"])
                .lines()
                .next()
                .map(str::to_owned)
        });
        screen.xdotool(&["windowfocus", "--sync", &screen.window]);
        screen
    }

    /// Gives the keyboard to the root window.
    pub fn unfocus(&self) {
        self.xdotool(&["search", "--maxdepth", "0", "", "windowfocus"]);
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
            &self.window,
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
        self.xdotool(&["windowsize", &self.window, &width.to_string(), &height.to_string()]);
    }

    /// The first screenshot that `shows` accepts.
    pub fn wait_for(&self, what: &str, shows: impl Fn(&RgbImage) -> bool) -> RgbImage {
        until(what, || {
            let png = Command::new("import")
                .args([
                    "-display",
                    &self.display,
                    "-silent",
                    "-window",
                    &self.window,
                    "-quality",
                    "10",
                    "png:-",
                ])
                .output()
                .unwrap()
                .stdout;
            image::load_from_memory(&png).ok().map(|it| it.into_rgb8()).filter(&shows)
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
        for child in self.program.iter_mut().chain([&mut self.server]) {
            // It may have ended already.
            let _ = child.kill().and(child.wait());
        }
    }
}
