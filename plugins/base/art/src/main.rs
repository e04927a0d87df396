//! Turns the text drawings in `plugins/*/art` into the PNG sheets in `plugins/*/pack`.

mod drawing;
mod error;
mod frame;
mod palette;
mod sheet;
mod source;
mod step;

use std::path::PathBuf;
use std::process::ExitCode;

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
    status
}
