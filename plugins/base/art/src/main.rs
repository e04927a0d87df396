//! Turns the drawings, sound recipes and scores in `plugins/*/art` into the PNG and WAV files in
//! `plugins/*/pack`.

mod drawing;
mod error;
mod music;
mod palette;
mod raster;
mod sheet;
mod sounds;
mod source;
mod step;
mod synth;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use error::Error;

fn main() -> ExitCode {
    let plugins = std::env::args_os().nth(1).map_or_else(source::plugins_folder, PathBuf::from);
    let sources = match source::find(&plugins) {
        Ok(sources) => sources,
        Err(error) => {
            eprintln!("{error}");
            return ExitCode::FAILURE;
        }
    };

    // One bad drawing should not hide the mistakes in the next.
    let mut status = ExitCode::SUCCESS;
    for source in sources {
        match source.update() {
            Ok(true) => println!("wrote {}", source.png.display()),
            Ok(false) => {}
            Err(error) => {
                eprintln!("{error}");
                status = ExitCode::FAILURE;
            }
        }
    }
    if let Err(error) = write_sounds(&plugins) {
        eprintln!("{error}");
        status = ExitCode::FAILURE;
    }
    status
}

fn write_sounds(plugins: &Path) -> Result<(), Error> {
    for plugin in source::entries(plugins)? {
        for (path, bytes) in [sounds::stale(&plugin)?, music::stale(&plugin)?].concat() {
            fs::create_dir_all(path.parent().unwrap_or(&plugin))
                .and_then(|()| fs::write(&path, bytes))
                .map_err(|cause| Error::new(&path, cause))?;
            println!("wrote {}", path.display());
        }
    }
    Ok(())
}
