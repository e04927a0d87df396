//! Loads a library and runs its scenarios. Unlike the game, it is quick to build for release.

use std::process::ExitCode;

use waydown_host::{Library, Loader, Vetter};

fn main() -> ExitCode {
    Vetter::serve().unwrap_or_else(|| {
        let base = Library::linked(waydown_base::plugin()).unwrap();
        let loaded = Loader::new(Vetter::this_program())
            .library("base", base)
            .paths(std::env::args().skip(1))
            .load();
        println!("debug assertions: {}", cfg!(debug_assertions));
        for scenario in
            loaded.registry.catalog.scenarios.values().filter(|it| it.id.pack() != "base")
        {
            waydown_lab::run_scenario(&loaded.registry, scenario).unwrap();
            println!("{} passed", scenario.id);
        }
        ExitCode::SUCCESS
    })
}
