//! A plugin's two builds: a native library, and a WebAssembly module.

use waydown_content::printable;
use waydown_host::{CodeKind, MODULE_TARGET, Report};

/// Whether the pack holds a module that did not run, because it also holds a library.
pub fn has_untried_module(report: &Report) -> bool {
    report.code == CodeKind::Native && report.module.is_some() && report.built.is_none()
}

/// For a plugin's crate: which build was checked, and how to make the other.
pub fn note(report: &Report) -> Option<String> {
    let build = printable(&report.built.as_ref()?.to_string_lossy());
    Some(match report.code {
        CodeKind::Sandboxed => format!(
            "note: checked the module {build}, which is sandboxed and runs on every system. `cargo build` makes a native library instead, for a debugger or for speed"
        ),
        _ => format!(
            "note: checked the native library {build}, which runs only on this kind of system, and only for a player who trusts it. `cargo build --release --target {MODULE_TARGET}` makes a sandboxed module that runs on every system"
        ),
    })
}
