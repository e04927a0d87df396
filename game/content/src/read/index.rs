//! Finding a pack's files, and declaring their ids.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::yaml::{self, Node};
use crate::{Catalog, Category, Id, PackFiles, Place, Problem, did_you_mean, limits};

const FOLDERS: [(&str, Category); 8] = [
    ("monsters", Category::Thing),
    ("objects", Category::Thing),
    ("statuses", Category::Status),
    ("rooms", Category::Room),
    ("levels", Category::Level),
    ("sprites", Category::Sprite),
    ("tilesets", Category::Tileset),
    ("scenarios", Category::Scenario),
];

/// One file that parsed.
pub struct Document {
    /// Its own id, or the one that it replaces.
    pub id: Id,
    pub stem: String,
    pub category: Category,
    pub is_monster: bool,
    pub file: Arc<str>,
    pub root: Node,
}

#[derive(Default)]
pub struct Index {
    pub documents: Vec<Document>,
    things: BTreeMap<Id, usize>,
}

/// The name without `.yaml` or `.yml`.
pub fn yaml_stem(name: &str) -> Option<&str> {
    let (stem, extension) = name.rsplit_once('.')?;
    ["yaml", "yml"].contains(&extension.to_lowercase().as_str()).then_some(stem)
}

pub fn parse_file(files: &PackFiles, path: &str) -> Result<Node, Vec<Problem>> {
    let file = files.label_of(path);
    let bytes = files.read(path, limits::YAML_BYTES).map_err(|cause| {
        vec![Place::start_of(file.clone()).error(format!("cannot read this file: {cause}"))]
    })?;
    yaml::parse(&file, &bytes)
}

impl Index {
    /// `scope` begins with the pack's own id.
    pub fn build(
        catalog: &mut Catalog,
        files: &PackFiles,
        scope: &[String],
        problems: &mut Vec<Problem>,
    ) -> Self {
        let mut index = Self::default();
        let mut paths: BTreeMap<(Category, Id), String> = BTreeMap::new();
        warn_of_misnamed_folders(files, problems);
        for (folder, category) in FOLDERS {
            for (stem, path) in yaml_files(files, folder, problems) {
                let (id, file) = (Id::new(&scope[0], &stem), files.label_of(&path));
                if !Id::is_valid_part(&stem) {
                    problems.push(
                        Place::start_of(file)
                            .error(format!("`{stem}` cannot be an id; rename the file")),
                    );
                    continue;
                }
                if let Some(first) = paths.insert((category, id.clone()), path.clone()) {
                    problems.push(
                        Place::start_of(file)
                            .error(format!("the id `{id}` is already taken by {first}")),
                    );
                    continue;
                }
                // A broken file still has its name, so that its users report nothing more.
                catalog.names.declare(category, id.clone(), id.clone());
                match parse_file(files, &path) {
                    Ok(root) => index.documents.push(Document {
                        id,
                        stem,
                        category,
                        is_monster: folder == "monsters",
                        file,
                        root,
                    }),
                    Err(found) => problems.extend(found),
                }
            }
        }
        for (position, document) in index.documents.iter_mut().enumerate() {
            document.declare_other_ids(catalog, scope, problems);
            if document.category == Category::Thing {
                index.things.insert(document.id.clone(), position);
            }
        }
        index
    }

    /// The file in this pack that defines a monster or object.
    pub fn thing(&self, id: &Id) -> Option<&Document> {
        self.documents.get(*self.things.get(id)?)
    }
}

impl Document {
    fn declare_other_ids(
        &mut self,
        catalog: &mut Catalog,
        scope: &[String],
        problems: &mut Vec<Problem>,
    ) {
        let place =
            |node: &Node| Place { file: self.file.clone(), line: node.mark.0, column: node.mark.1 };
        let mut refusals = Vec::new();
        let mut refuse = |node: &Node, cause: String| refusals.push(place(node).error(cause));
        if let Some(node) = self.root.get("replaces") {
            let written = node.text().unwrap_or_default();
            match catalog.names.find(self.category, written, &scope[1..]).cloned() {
                Some(id)
                    if self.category == Category::Thing
                        && catalog
                            .kinds
                            .get(&id)
                            .is_some_and(|kind| kind.is_monster != self.is_monster) =>
                {
                    refuse(
                        node,
                        format!(
                            "a monster and an object cannot replace one another, so this cannot replace `{id}`"
                        ),
                    );
                }
                Some(id) => {
                    match catalog.names.replacement(self.category, &id) {
                        Some(rival) if rival.pack() == scope[0] => {
                            refuse(node, format!("`{rival}` already replaces `{id}`"))
                        }
                        Some(rival) if !scope.iter().any(|pack| pack == rival.pack()) => problems
                            .push(place(node).warning(format!(
                                "`{rival}` replaces `{id}` too; this one wins, as it loads later"
                            ))),
                        _ => {}
                    }
                    catalog.names.declare(self.category, self.id.clone(), id.clone());
                    self.id = id;
                }
                None if catalog.names.find(self.category, written, &scope[..1]).is_some() => {
                    refuse(
                        node,
                        "only a thing of base or of a required pack can be replaced".into(),
                    )
                }
                None => refuse(node, catalog.names.explain(self.category, written, &scope[1..])),
            }
        }
        for node in self.root.get("was").map_or(&[][..], Node::items) {
            let written = node.text().unwrap_or_default();
            let name = written.strip_prefix(&format!("{}:", scope[0])).unwrap_or(written);
            let old = Id::new(&scope[0], name);
            if !Id::is_valid_part(name) {
                refuse(node, "`was` lists the old ids that this had in this pack".into());
            } else if catalog.names.get(self.category, &old).is_some() {
                refuse(node, format!("the id `{old}` is still in use"));
            } else {
                catalog.names.declare(self.category, old, self.id.clone());
            }
        }
        problems.extend(refusals);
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
    let mut found = Vec::new();
    for name in names {
        let path = format!("{folder}/{name}");
        let mut warn = |cause| problems.push(Place::start_of(files.label_of(&path)).warning(cause));
        match yaml_stem(&name) {
            Some(stem) => found.push((stem.to_owned(), path.clone())),
            None if name.strip_suffix(".txt").and_then(yaml_stem).is_some() => {
                warn("this file is passed over; take `.txt` off its name")
            }
            None if !name.contains('.') && holds_yaml(files, &path) => {
                warn("YAML in this folder is passed over; move it up a level")
            }
            None => {}
        }
    }
    found
}

fn holds_yaml(files: &PackFiles, folder: &str) -> bool {
    files.list(folder).is_ok_and(|names| names.iter().any(|name| yaml_stem(name).is_some()))
}

fn warn_of_misnamed_folders(files: &PackFiles, problems: &mut Vec<Problem>) {
    let known = FOLDERS.map(|(folder, _)| folder);
    for name in
        files.list("").unwrap_or_default().iter().filter(|name| !known.contains(&name.as_str()))
    {
        let hint = did_you_mean(name, known);
        if !hint.is_empty() && holds_yaml(files, name) {
            problems.push(
                Place::start_of(files.label_of(name))
                    .warning(format!("this folder is passed over{hint}")),
            );
        }
    }
}
