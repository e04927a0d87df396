//! Finding and reading `pack.yaml`, which comes before the three steps: it decides their order.

use super::collect::parse_file;
use super::{Document, Merged};
use crate::keys::Record;
use crate::read::{Images, Reader, Report, Sources};
use crate::yaml::Node;
use crate::{Catalog, FileType, Manifest, PackFiles, Place, Problem};

impl Manifest {
    /// Gives a manifest whenever it can tell which pack this is, so that the pack's other
    /// problems can be listed along with those of this file.
    pub fn read(files: &PackFiles) -> (Option<Self>, Vec<Problem>) {
        let document = match parse(files) {
            Ok(root) => Document::of_pack("", root),
            Err(problems) => return (None, problems),
        };
        // A newer format may have keys that this game would wrongly call unknown.
        if let Some(problem) = newer_format(&document.root) {
            return (None, vec![problem]);
        }
        let (catalog, merged) = (&Catalog::default(), &Merged::default());
        let sources = Sources { catalog, merged, scope: &[], images: &Images::new(files) };
        let mut report = Report::default();
        let manifest = Reader::new(sources, &document, &mut report)
            .map(&document.root, <Self as Record>::read);
        (manifest, report.problems)
    }
}

fn parse(files: &PackFiles) -> Result<Node, Vec<Problem>> {
    let refusal =
        |path: &str, cause: &str| vec![Place::start_of(files.label_of(path)).error(cause)];
    let names = files
        .list("")
        .map_err(|cause| refusal("", &format!("cannot read this folder: {cause}")))?;
    match &names.iter().filter(|name| FileType::of(name).is_some()).collect::<Vec<_>>()[..] {
        [path] => parse_file(files, path),
        [] => Err(refusal("pack.yaml", "there is no such file, so this is not a pack")),
        [first, second, ..] => {
            Err(refusal(second, &format!("this pack also has {first}; keep one of them")))
        }
    }
}

fn newer_format(root: &Node) -> Option<Problem> {
    let (node, newest) = (root.get(Manifest::FORMAT)?, Manifest::NEWEST_FORMAT);
    let format = node.number().filter(|it| it.fract() == 0.0 && *it > f64::from(newest))?;
    Some(node.place.error(format!(
        "this pack has format {format}, which is newer than this game's format {newest}; update Waydown"
    )))
}
