//! What each command does.

mod check;
mod list;

use std::io::{self, BufWriter, Write};

use waydown_content::Moves;
use waydown_lab::Transcript;
use waydown_rules::{Game, Start};

use crate::cli::{Cli, Command};
use crate::failure::Failure;
use crate::packs::{self, Packs};
use crate::session::Session;
use crate::watcher::Watcher;
use crate::window;

/// So that a script without `--seed` gives the same result every time.
const SCRIPT_SEED: u64 = 1;

pub fn run(cli: Cli) -> Result<(), Failure> {
    let and = |more: crate::cli::PackArgs| [cli.packs.paths.clone(), more.paths].concat();
    let out = &mut BufWriter::new(io::stdout());
    let result = match cli.command {
        None => {
            let (packs, watcher) = Watcher::load(cli.packs.paths.clone())?;
            window::open(Session::new(packs, cli.start, watcher)?)
        }
        Some(Command::Script { moves, start, packs }) => {
            script(out, packs::load(&and(packs))?, &start.to_start(SCRIPT_SEED), &moves)
        }
        Some(Command::Check { paths, packs }) => check::run(out, &paths, &and(packs)),
        Some(Command::List { json, packs }) => {
            list::run(out, &packs::load(&and(packs))?.registry.catalog, json).map_err(Failure::from)
        }
    };
    match out.flush().map_err(Failure::from).and(result) {
        // A reader such as `head` has had all that it wants.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result,
    }
}

fn script(out: &mut impl Write, packs: Packs, start: &Start, moves: &Moves) -> Result<(), Failure> {
    let (mut game, mut events) = Game::new(packs.registry, start)?;
    events.extend(moves.commands().flat_map(|command| game.play(command)));
    serde_json::to_writer(&mut *out, &Transcript::new(&game, &events, &packs.notices))
        .map_err(io::Error::from)?;
    Ok(writeln!(out)?)
}
