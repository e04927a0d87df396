//! Faults that show in a library's bytes. The system's loader words them badly, or dies of them:
//! for another architecture, glibc says "No such file or directory".

use std::env::consts::{ARCH, OS};

use memchr::memmem;
use object::{Architecture, BinaryFormat, File, FileKind, Object};

use crate::LibraryError;

pub fn fault_in(bytes: &[u8]) -> Option<LibraryError> {
    match FileKind::parse(bytes) {
        // It holds several architectures, and the loader chooses.
        Ok(FileKind::MachOFat32 | FileKind::MachOFat64) => return None,
        Ok(_) => {}
        Err(_) => return Some(LibraryError::Unloadable("its format is unknown".into())),
    }
    let file = match File::parse(bytes) {
        Ok(file) => file,
        Err(cause) => return Some(LibraryError::Truncated(cause.to_string())),
    };
    let os = match file.format() {
        BinaryFormat::Pe | BinaryFormat::Coff => "windows",
        BinaryFormat::MachO => "macos",
        _ if ["windows", "macos"].contains(&OS) => "linux",
        _ => OS,
    };
    let arch = match file.architecture() {
        Architecture::X86_64 => "x86_64",
        Architecture::Aarch64 => "aarch64",
        Architecture::I386 => "x86",
        Architecture::Arm => "arm",
        _ if ["x86_64", "aarch64", "x86", "arm"].contains(&ARCH) => "another architecture",
        _ => ARCH,
    };
    ((os, arch) != (OS, ARCH)).then(|| LibraryError::OtherMachine(format!("{os}, {arch}")))
}

/// Whether it is Rust that was built with `panic = "abort"`: it uses the system's unwinder, but
/// never starts it.
pub fn aborts_on_panic(bytes: &[u8]) -> bool {
    let imports = File::parse(bytes).and_then(|it| it.imports()).unwrap_or_default();
    let imports_any = |names: [&str; 2]| {
        imports.iter().any(|it| names.iter().any(|name| it.name().ends_with(name.as_bytes())))
    };
    imports_any(["_Unwind_Backtrace", "__CxxFrameHandler3"])
        && !imports_any(["_Unwind_RaiseException", "_CxxThrowException"])
        && memmem::find(bytes, b"RUST_BACKTRACE").is_some()
}
