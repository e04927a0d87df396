//! What each command does.

mod check;
mod diff;
mod json;
mod lab;
mod list;
mod new;
mod replay;
mod script;
mod strings;
mod tables;
mod trust;
mod tune;

use std::io::{self, BufWriter, Write};

use waydown_host::reserve_stdout;

use self::json::print_json;
use crate::cli::{Cli, Command};
use crate::failure::Failure;
use crate::session::Session;
use crate::{packs, window};

pub fn opens_window(cli: &Cli) -> bool {
    matches!(cli.command, None | Some(Command::Replay { verify: false, .. }))
}

pub fn run(cli: Cli) -> Result<(), Failure> {
    let stdout = if opens_window(&cli) { Box::new(io::stdout()) } else { reserve_stdout()? };
    let out = &mut BufWriter::new(stdout);
    let result = dispatch(out, cli);
    match out.flush().map_err(Failure::from).and(result) {
        // A program such as `head` closes the pipe once it has read enough.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result,
    }
}

fn dispatch(
    out: &mut impl Write,
    Cli { command, start, packs: named }: Cli,
) -> Result<(), Failure> {
    let load = || packs::load(&named);
    match command {
        None if start.is_given() => window::open(Session::new(packs::watch(named)?, start)?),
        None => window::open(Session::loading(packs::watch_in_two_steps(named)?)?),
        Some(Command::Script(arguments)) => script::run(out, &load()?, &arguments),
        Some(Command::Check { paths, scenario, trials_from, prefers_modules }) => {
            let request = check::Request {
                paths: &paths,
                others: &named,
                scenario: scenario.as_deref(),
                prefers_modules,
            };
            match trials_from {
                None => check::run(out, request),
                Some(first) => check::serve(out, request, first),
            }
        }
        Some(Command::List { json }) => Ok(list::run(out, &load()?.registry.catalog, json)?),
        Some(Command::Schema) => {
            let schema = load()?.registry.catalog.json_schema();
            Ok(print_json(out, serde_json::to_string_pretty(&schema))?)
        }
        Some(Command::New { path, plugin, sdk }) => new::run(out, &path, plugin, sdk.as_deref()),
        Some(Command::Trust { path }) => trust::run(out, &path),
        Some(Command::Replay { file, verify: true }) => replay::verify(out, &load()?, &file),
        Some(Command::Replay { file, verify: false }) => {
            window::open(Session::watching(packs::watch(named)?, &file)?)
        }
        Some(Command::Diff { old, new }) => diff::run(out, [&old, &new], &named),
        Some(Command::Strings { source, missing, pseudo }) => {
            strings::run(out, (&source, &named), missing.as_deref(), pseudo)
        }
        Some(Command::Sim { runs, bot, set, lab: options }) => {
            lab::sim(out, &load()?, set, runs, bot.into(), &options)
        }
        Some(Command::Arena { first, second, fights, lab: options }) => {
            lab::arena(out, &load()?.registry, [&first, &second], fights, &options)
        }
        Some(Command::Tune(arguments)) => tune::run(out, &load()?.registry, &arguments),
        Some(Command::Survey { levels, lab: options }) => {
            lab::survey(out, &load()?.registry, levels, &options)
        }
    }
}
