//! `waydown trust`.

use std::io::Write;
use std::path::Path;

use waydown_content::printable;
use waydown_host::{Home, Loader};

use crate::failure::Failure;
use crate::packs;

pub fn run(out: &mut impl Write, path: &Path) -> Result<(), Failure> {
    let (home, mut errors) = (Home::find(), 0);
    for pack in Loader::new(packs::vetter()).inspect(path, &home) {
        let name = |path: &Path| printable(&path.to_string_lossy());
        match (pack.untrusted.as_ref().or(pack.passed_over.as_ref()), &pack.library) {
            (Some(library), _) => {
                library.agree(&home).map_err(|cause| {
                    Failure::Input(
                        path.to_owned(),
                        format!("your agreement cannot be stored: {cause}"),
                    )
                })?;
                writeln!(out, "{} may run. {}", name(&library.library), library.meaning())?;
            }
            (None, Some(library)) => {
                writeln!(out, "{} may run, as you have already agreed.", name(library))?
            }
            (None, None) if let Some(module) = &pack.module => {
                writeln!(out, "{} is sandboxed, and so needs no agreement.", name(module))?
            }
            (None, None) if pack.loaded() => {
                let id = printable(pack.id().unwrap_or_default());
                writeln!(out, "The pack `{id}` has no native code, and so needs no agreement.")?;
            }
            (None, None) => {
                for problem in pack.problems.iter().filter(|it| it.is_error()) {
                    eprintln!("{problem}");
                    errors += 1;
                }
            }
        }
    }
    if errors == 0 { Ok(()) } else { Err(Failure::Problems(errors)) }
}
