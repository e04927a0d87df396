//! `waydown diff`.

use std::io::Write;
use std::path::{Path, PathBuf};

use waydown_content::printable;
use waydown_lab::Release;

use crate::failure::Failure;
use crate::packs;

pub fn run(
    out: &mut impl Write,
    [old, new]: [&Path; 2],
    others: &[PathBuf],
) -> Result<(), Failure> {
    let ((then, old_id), (now, new_id)) =
        (packs::load_one(old, others)?, packs::load_one(new, others)?);
    let releases = Release::of(&then.registry, &old_id).zip(Release::of(&now.registry, &new_id));
    let (old, new) = releases.expect("both have loaded");
    let breaks = old.breaks_of(new);
    breaks.iter().try_for_each(|line| writeln!(out, "{}", printable(line)))?;
    if !breaks.is_empty() {
        return Err(Failure::Breaks(breaks.len()));
    }
    let [from, to] = [old, new].map(|it| &it.pack.manifest.version);
    Ok(writeln!(out, "{}: ok, nothing breaks from {from} to {to}", printable(&new_id))?)
}
