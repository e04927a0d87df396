//! `waydown tune`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use atomic_write_file::AtomicWriteFile;
use serde_json::json;
use waydown_content::edit;
use waydown_content::yaml::{self, Yaml};
use waydown_content::{Catalog, Category, FileType, Id, Schema, limits};
use waydown_lab::{Matchup, Progress, Proposal, Tuning, Verdict, typical_arrival};
use waydown_rules::StartError;
use waydown_runtime::Registry;

use super::lab::{on_threads, report, start};
use super::tables;
use crate::cli::TuneArgs;
use crate::failure::Failure;

pub fn run(
    out: &mut impl Write,
    registry: &Arc<Registry>,
    arguments: &TuneArgs,
) -> Result<(), Failure> {
    let (catalog, options) = (&registry.catalog, &arguments.lab);
    let (start, campaign) = start(registry, options)?;
    let monster = catalog
        .resolve_anywhere(Category::Thing, &arguments.monster)
        .map_err(StartError::Unknown)?;
    let depth = options.depth.unwrap_or_else(|| catalog.first_depth(&campaign, &monster));
    let file = arguments.write.then(|| MonsterFile::of(catalog, &monster)).transpose()?;

    let proposal = on_threads(options, Tuning::PROPOSALS, |tick| {
        let progress = &Progress::default();
        let arrival = typical_arrival(registry, &start, depth, progress)?;
        let tuning = Tuning {
            matchup: Matchup {
                registry: registry.clone(),
                campaign: start.campaign.clone(),
                arrival,
            },
            monster: monster.clone(),
            target: arguments.cost / 100.0,
            moving: arguments.vary.clone(),
            seed: start.seed,
        };
        tuning.run(progress, |_| tick())
    })??;

    let is_reached = proposal.verdict == Verdict::Reached;
    let file = file.filter(|_| is_reached && !proposal.changes.is_empty());
    let written = file.map(|it| it.write(&proposal)).transpose()?;
    let changes = proposal.changes.iter().map(|it| {
        let [old, new] = [it.number.value, it.new].map(|it| [it.low, it.high]);
        json!({"name": it.number.name, "old": old, "new": new})
    });
    let json = json!({
        "monster": monster,
        "hero": campaign.hero.id,
        "depth": depth,
        "target": arguments.cost / 100.0,
        "verdict": proposal.verdict,
        "changes": changes.collect::<Vec<_>>(),
        "fights": proposal.fights,
        "before": proposal.before,
        "after": proposal.after,
        "written": written.as_ref().map(|it| it.to_string_lossy()),
    });
    let heading = format!("{monster} against {} at depth {depth}", campaign.hero.id);
    let mut table = tables::tuning(heading, &proposal);
    table.extend(written.map(|it| format!("Wrote {}", it.display())));
    report(out, options, &json, &[], &table)?;
    if is_reached { Ok(()) } else { Err(Failure::OutOfReach) }
}

/// The file that has the last word on a monster.
struct MonsterFile<'a> {
    schema: Schema<'a>,
    in_pack: String,
    on_disk: PathBuf,
}

impl<'a> MonsterFile<'a> {
    fn of(catalog: &'a Catalog, monster: &Id) -> Result<Self, Failure> {
        let found = catalog.file_of(FileType::Monster, monster);
        let file = found.and_then(|(pack, in_pack)| {
            let schema = Schema { catalog, pack: &pack.manifest.id };
            Some(Self { schema, on_disk: pack.files.on_disk(&in_pack)?, in_pack })
        });
        file.ok_or_else(|| {
            Failure::from(StartError::Unknown(format!(
                "`{monster}` is not a monster in a pack's folder, so `--write` cannot change it; make a patch to it in a pack of your own"
            )))
        })
    }

    /// It is read only now, so that an edit that was made during the search stays.
    fn write(self, proposal: &Proposal) -> Result<PathBuf, Failure> {
        let refused = |cause: String| Failure::Input(self.on_disk.clone(), cause);
        let bytes = waydown_content::read_file(&self.on_disk, limits::YAML_BYTES)
            .map_err(|it| refused(it.to_string()))?;
        let root = yaml::parse(&"".into(), &bytes).map_err(|it| refused(it[0].cause.clone()))?;
        let old = Yaml::from(&root);
        let new = proposal.applied_to(self.schema, &self.in_pack, &old);
        let unfit = "the new numbers cannot be fitted into it; change it in a text editor";
        let bytes = edit::patched(&bytes, &old, &new).ok_or_else(|| refused(unfit.into()))?;
        replace(&self.on_disk, &bytes).map_err(|it| refused(it.to_string()))?;
        Ok(self.on_disk)
    }
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if path.metadata()?.permissions().readonly() {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(bytes)?;
    file.commit()
}
