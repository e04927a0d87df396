//! Who asks a prompt, what answers it, and how the log tells of that.

use waydown_content::{Command, Kind};
use waydown_rules::{Game, Prompt};

/// Who is asking, unless that is something that is never drawn.
pub fn speaker<'a>(game: &'a Game, prompt: &Prompt) -> Option<&'a Kind> {
    let asker = game.world().thing(prompt.asker).filter(|it| !game.world().is_concealed(it))?;
    Some(&*asker.guise().kind).filter(|it| !it.invisible)
}

/// The option of the open prompt that a command picks, from 0.
pub fn answer(prompt: &Prompt, command: Command) -> Option<usize> {
    match command {
        Command::Choose(number) => number.checked_sub(1).filter(|&it| it < prompt.options.len()),
        Command::ChooseTile(at) => prompt.options.iter().position(|it| it.at == Some(at)),
        _ => None,
    }
}

/// The log's lines for the open prompt and for its answer, if this command closes it.
pub fn lines(game: &Game, command: Command) -> Vec<String> {
    let Some(prompt) = game.prompt() else { return Vec::new() };
    let chosen = answer(prompt, command).map(|it| &prompt.options[it]);
    if chosen.is_some_and(|it| game.why_shut(it).is_some()) {
        return Vec::new();
    }
    let lead = speaker(game, prompt).map_or(String::new(), |it| format!("{}: ", it.name));
    let question = (!prompt.text.is_empty()).then(|| lead + &prompt.text);
    question.into_iter().chain(chosen.map(|it| format!("› {}", it.label))).collect()
}
