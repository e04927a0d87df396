//! Trying one graphics backend after another, and saying what to do when none works.

use std::env::consts::OS;
use std::fmt;
use std::panic::{self, AssertUnwindSafe};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Backend {
    /// Whichever has the best adapter. wgpu chooses, but tries no other if that one then fails.
    Best,
    Vulkan,
    Direct3d12,
    Metal,
    OpenGl,
}

struct System {
    backends: &'static [(Backend, &'static str)],
    advice: &'static str,
}

impl System {
    fn named(os: &str) -> Self {
        const VULKAN: (Backend, &str) = (Backend::Vulkan, "Vulkan");
        const OPEN_GL: (Backend, &str) = (Backend::OpenGl, "OpenGL");
        match os {
            "windows" => Self {
                backends: &[VULKAN, (Backend::Direct3d12, "Direct3D 12"), OPEN_GL],
                advice: "Install the newest driver from the maker of your graphics card, or through Windows Update.",
            },
            "macos" => Self {
                backends: &[(Backend::Metal, "Metal")],
                advice: "Update macOS. In a virtual machine, turn on its graphics acceleration.",
            },
            _ => Self {
                backends: &[VULKAN, OPEN_GL],
                advice: "Install a Vulkan driver; on Debian and Ubuntu, mesa-vulkan-drivers works on any machine.",
            },
        }
    }

    fn try_each<T>(
        self,
        mut open: impl FnMut(Backend) -> Result<T, String>,
    ) -> Result<T, NoGraphics> {
        if let Ok(opened) = open(Backend::Best) {
            return Ok(opened);
        }
        let mut causes = Vec::new();
        for &(backend, name) in self.backends {
            match open(backend) {
                Ok(opened) => return Ok(opened),
                Err(cause) => causes.push(format!("{name}: {cause}")),
            }
        }
        Err(NoGraphics { causes, advice: self.advice })
    }
}

/// Why each backend failed, with advice for this system.
#[derive(Debug)]
pub struct NoGraphics {
    causes: Vec<String>,
    advice: &'static str,
}

impl fmt::Display for NoGraphics {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let causes = self.causes.join("; ").split_whitespace().collect::<Vec<_>>().join(" ");
        write!(out, "no usable graphics were found ({causes}). {}", self.advice)
    }
}

impl std::error::Error for NoGraphics {}

/// What `open` gives for the first of this system's backends that works.
pub fn with_any_backend<T>(
    open: impl FnMut(Backend) -> Result<T, String>,
) -> Result<T, NoGraphics> {
    System::named(OS).try_each(open)
}

/// Gives a panic's message in place of printing it. winit and wgpu panic over a missing system
/// library or a faulty driver.
pub fn without_panic<T>(open: impl FnOnce() -> T) -> Result<T, String> {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let opened = panic::catch_unwind(AssertUnwindSafe(open));
    panic::set_hook(usual_hook);
    opened.map_err(|panic| match panic.downcast::<String>() {
        Ok(message) => *message,
        Err(panic) => panic.downcast_ref::<&str>().unwrap_or(&"it panicked").to_string(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn backends_are_tried_until_one_works() {
        let mut tried = Vec::new();
        let opened = System::named("windows").try_each(|backend| {
            tried.push(backend);
            without_panic(|| assert_eq!(backend, Backend::Direct3d12))
        });
        assert!(opened.is_ok());
        assert_eq!(tried, [Backend::Best, Backend::Vulkan, Backend::Direct3d12]);
    }

    #[test]
    fn each_system_gets_its_own_causes_and_advice() {
        let systems =
            [("linux", "Debian"), ("windows", "Direct3D 12: no adapter"), ("macos", "Metal")];
        for (os, _) in systems {
            let failed = System::named(os).try_each(|_| Err::<(), _>("no\n  adapter".into()));
            let message = failed.unwrap_err().to_string();
            for (other, words) in systems {
                assert_eq!(message.contains(words), other == os, "{message}");
            }
        }
    }
}
