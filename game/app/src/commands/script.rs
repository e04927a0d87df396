//! `waydown script`.

use std::io::{self, Write};
use std::path::Path;

use waydown_content::{Outcome, printable};
use waydown_host::{Home, Loaded};
use waydown_lab::Transcript;
use waydown_rules::Game;
use waydown_rules::record::Recorder;
use waydown_saves::{Replay, Resumed, Save};

use super::json::print_json;
use crate::cli::{ScriptArgs, USUAL_SEED};
use crate::failure::Failure;
use crate::{choosing, packs};

pub fn run(out: &mut impl Write, loaded: &Loaded, arguments: &ScriptArgs) -> Result<(), Failure> {
    let mut warnings = packs::warnings(loaded);
    let prepare = |game: &mut Game| {
        if arguments.trace {
            game.start_trace();
        }
    };
    let (mut game, mut events) = match &arguments.load {
        None => {
            let (registry, start) =
                choosing::begin(loaded, &Home::find(), &arguments.start, USUAL_SEED)?;
            Game::prepared(registry, &start, prepare)?
        }
        Some(path) => {
            let Resumed { mut game, changes, is_migrated } =
                Save::read(path)?.resume(loaded).map_err(|it| it.at(path))?;
            let is_replaced = |other: &Path| other.canonicalize().ok() == path.canonicalize().ok();
            if (is_migrated || !changes.is_empty())
                && arguments.save.as_deref().is_some_and(is_replaced)
            {
                warnings.push(format!(
                    "the save as it was is kept as {}",
                    Save::keep_original(path)?.display()
                ));
            }
            // The transcript adds the game's own.
            warnings.extend(changes.into_iter().filter(|it| !game.warnings().contains(it)));
            prepare(&mut game);
            (game, Vec::new())
        }
    };
    let mut recording = arguments.record.as_ref().map(|path| (path, Recorder::new(&game)));
    print_trace(&mut game);
    for command in arguments.moves.commands() {
        if game.world().outcome != Outcome::Playing {
            break;
        }
        events.extend(game.play(command));
        print_trace(&mut game);
        if let Some((_, recorder)) = &mut recording {
            recorder.add_move(command, &game);
        }
    }
    if let Some(path) = &arguments.save {
        Save::of(&game).write(path)?;
    }
    if let Some((path, recorder)) = recording {
        Replay::write(path, recorder.pending())?;
    }
    Ok(print_json(out, serde_json::to_string(&Transcript::new(&game, &events, &warnings)))?)
}

fn print_trace(game: &mut Game) {
    for line in game.take_trace() {
        // Whoever reads it may have seen enough, and still wants the JSON.
        _ = writeln!(io::stderr(), "{}", printable(&line));
    }
}
