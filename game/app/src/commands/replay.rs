//! `waydown replay --verify`.

use std::io::Write;
use std::path::Path;

use waydown_content::printable;
use waydown_host::Loaded;
use waydown_saves::Playback;

use crate::failure::Failure;

pub fn verify(out: &mut impl Write, loaded: &Loaded, path: &Path) -> Result<(), Failure> {
    let mut playback = Playback::open(path, loaded)?;
    let refusal = |cause: String| Failure::Input(path.to_owned(), cause);
    if let Some(difference) = playback.verify().map_err(|it| it.at(path))? {
        return Err(refusal(difference.to_string()));
    }
    let (moves, turn) = (playback.length(), playback.game().world().turn);
    if let Some(damage) = playback.damage() {
        return Err(refusal(format!("{damage}; what comes before matches, up to turn {turn}")));
    }
    for change in playback.changes() {
        eprintln!(
            "{}",
            printable(&format!("{}: warning: {change}, but it plays the same", path.display()))
        );
    }
    Ok(writeln!(
        out,
        "ok: all {moves} moves match, up to turn {turn}, hash {}",
        playback.game().hash()
    )?)
}
