//! The first step: finding a pack's YAML files and parsing them. It knows of no other pack.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::totals::{self, YamlTotal};
use crate::names::composed;
use crate::yaml::{self, Node};
use crate::{Category, FileType, Id, Pack, PackFiles, Place, Problem, SheetKeys, limits};

/// One file that parsed.
pub struct Document {
    /// Its own id until it is merged, and then the one that it replaces, if any.
    pub id: Id,
    pub stem: String,
    /// Within its pack.
    pub path: String,
    pub file_type: FileType,
    pub root: Node,
    /// If it extends another: the files that `root` is made of, its own last.
    pub origins: Vec<Origin>,
}

pub struct Origin {
    /// As a [`Place`] names it.
    pub file: Arc<str>,
    pub own: Id,
    /// `None` for the pack that is being read.
    pub pack: Option<Arc<Pack>>,
}

impl Document {
    /// Some YAML that belongs to a pack as a whole, such as its manifest or its campaign.
    pub fn of_pack(pack: &str, root: Node) -> Self {
        let (id, file_type) = (Id::new(pack, ""), FileType::Manifest);
        Self { id, stem: String::new(), path: String::new(), file_type, root, origins: Vec::new() }
    }

    /// The earlier pack that a value is inherited from, if it is.
    pub fn pack_of(&self, place: &Place) -> Option<&Pack> {
        self.origins.iter().find(|it| it.file == place.file)?.pack.as_deref()
    }
}

#[derive(Default)]
pub struct Collected {
    pub documents: Vec<Document>,
    /// The path of each id. A broken file is here too, so that naming it is no further error.
    pub paths: BTreeMap<(Category, Id), String>,
}

impl Collected {
    /// The path of each image that a document names.
    pub fn images(&self) -> BTreeSet<String> {
        let path = |document: &Document| {
            let written = document.root.get(SheetKeys::IMAGE)?.text()?;
            PackFiles::join(document.file_type.folder(), &composed(written.trim())).ok()
        };
        self.documents.iter().filter(|it| it.file_type.has_image()).filter_map(path).collect()
    }
}

/// The error is for a pack that is past a total. None of its files is parsed then.
pub fn collect(
    files: &PackFiles,
    pack: &str,
    problems: &mut Vec<Problem>,
) -> Result<Collected, Problem> {
    let (mut collected, mut named) = (Collected::default(), Vec::new());
    for (file_type, category) in FileType::all().filter_map(|it| Some((it, it.category()?))) {
        for (stem, path) in yaml_files(files, file_type.folder(), problems) {
            let id = Id::new(pack, &stem);
            let refusal = |cause| Place::start_of(files.label_of(&path)).error(cause);
            if !Id::is_valid_part(&stem) {
                problems.push(refusal(format!("`{stem}` cannot be an id; rename the file")));
            } else if let Some(first) = collected.paths.insert((category, id.clone()), path.clone())
            {
                problems.push(refusal(format!("the id `{id}` is already taken by {first}")));
            } else {
                named.push((id, stem, file_type, path));
            }
        }
    }
    totals::check_file_count(files, named.len())?;
    let (mut total, mut unparsed) = (YamlTotal::default(), Vec::new());
    for (id, stem, file_type, path) in named {
        match read_yaml(files, &path) {
            Ok((file, bytes)) => {
                total.add(&file, &bytes)?;
                unparsed.push((id, stem, path, file_type, file, bytes));
            }
            Err(problem) => problems.push(problem),
        }
    }
    totals::check_aliases(unparsed.iter().map(|(.., file, bytes)| (file, &bytes[..])))?;
    for (id, stem, path, file_type, file, bytes) in unparsed {
        match yaml::parse(&file, &bytes) {
            Ok(root) => collected.documents.push(Document {
                id,
                stem,
                path,
                file_type,
                root,
                origins: Vec::new(),
            }),
            Err(found) => problems.extend(found),
        }
    }
    Ok(collected)
}

/// The name without `.yaml` or `.yml`.
pub fn yaml_stem(name: &str) -> Option<&str> {
    let (stem, extension) = name.rsplit_once('.')?;
    ["yaml", "yml"].contains(&extension.to_lowercase().as_str()).then_some(stem)
}

pub fn parse_file(files: &PackFiles, path: &str) -> Result<Node, Vec<Problem>> {
    let (file, bytes) = read_yaml(files, path).map_err(|problem| vec![problem])?;
    yaml::parse(&file, &bytes)
}

/// What messages call a file, and its bytes.
fn read_yaml(files: &PackFiles, path: &str) -> Result<(Arc<str>, Vec<u8>), Problem> {
    let file = files.label_of(path);
    match files.read_text(path, limits::YAML_BYTES) {
        Ok(bytes) => Ok((file, bytes)),
        Err(cause) => Err(Place::start_of(file).error(format!("cannot read this file: {cause}"))),
    }
}

/// The stem and path of each YAML file in `folder`.
fn yaml_files(
    files: &PackFiles,
    folder: &str,
    problems: &mut Vec<Problem>,
) -> Vec<(String, String)> {
    let names = files.list(folder).unwrap_or_else(|cause| {
        problems.push(
            Place::start_of(files.label_of(folder))
                .error(format!("cannot read this folder: {cause}")),
        );
        Default::default()
    });
    let file = |name: &String| Some((yaml_stem(name)?.to_owned(), format!("{folder}/{name}")));
    names.iter().filter_map(file).collect()
}
