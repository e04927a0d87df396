//! `waydown strings`.

use std::collections::BTreeSet;
use std::io::Write;
use std::path::{Path, PathBuf};

use waydown_content::{did_you_mean, printable};
use waydown_language::{NAME_MESSAGE, Phrase, Translation, phrases_of};
use waydown_rules::StartError;

use crate::failure::Failure;
use crate::packs;

pub fn run(
    out: &mut impl Write,
    (source, named): (&str, &[PathBuf]),
    missing: Option<&str>,
    is_pseudo: bool,
) -> Result<(), Failure> {
    let (loaded, id) = match Path::new(source) {
        path if path.exists() => packs::load_one(path, named)?,
        _ => (packs::load(named)?, source.to_owned()),
    };
    let catalog = &loaded.registry.catalog;
    let pack = catalog.pack(&id).ok_or_else(|| {
        let hint = did_you_mean(&id, catalog.packs.iter().map(|it| it.manifest.id.as_str()));
        StartError::Unknown(format!("`{id}` is no path, and no loaded pack's id{hint}"))
    })?;
    let language = missing
        .map(|tag| {
            tag.parse().map_err(|_| {
                StartError::Unknown(format!(
                    "`{tag}` is no language's tag, as `de` and `pt-BR` are"
                ))
            })
        })
        .transpose()?;
    let packs = catalog.packs.iter().filter(|_| language.is_some());
    let files: Vec<_> = packs.flat_map(|it| Translation::all_in(it, language.as_ref()).0).collect();
    let mut done: BTreeSet<String> =
        files.iter().flat_map(Translation::ids).map(str::to_owned).collect();

    writeln!(
        out,
        "### The texts of {} {}. Translate what follows each `=`,",
        printable(&id),
        pack.manifest.version
    )?;
    writeln!(out, "### and put this in a pack, as languages/de.ftl for German.\n")?;
    if !done.contains(NAME_MESSAGE) {
        writeln!(out, "{NAME_MESSAGE} = {}", if is_pseudo { "Þšéúďó" } else { "English" })?;
    }
    let message = if is_pseudo { Phrase::pseudo_message } else { Phrase::message };
    for phrase in phrases_of(catalog, pack).iter().filter(|it| done.insert(it.id())) {
        writeln!(out, "{}", message(phrase))?;
    }
    Ok(())
}
