//! Reading `pack.yaml`.

use semver::{Version, VersionReq};

use super::index::{parse_file, yaml_stem};
use super::reference::Wanted;
use super::{Fields, Index, Reader, Report};
use crate::yaml::{Data, Node};
use crate::{Campaign, Catalog, Category, Id, Manifest, PackFiles, Place, Problem, Requirement};

impl Manifest {
    /// Gives a manifest whenever it can tell which pack this is, so that the pack's other
    /// problems can be listed along with those of this file.
    pub fn read(files: &PackFiles) -> (Option<Self>, Vec<Problem>) {
        let refusal = |path: &str, cause: String| {
            (None, vec![Place::start_of(files.label_of(path)).error(cause)])
        };
        let names = match files.list("") {
            Ok(names) => names,
            Err(cause) => return refusal("", format!("cannot read this folder: {cause}")),
        };
        let path = match &names
            .iter()
            .filter(|name| yaml_stem(name) == Some("pack"))
            .collect::<Vec<_>>()[..]
        {
            [path] => *path,
            [] => {
                return refusal("pack.yaml", "there is no such file, so this is not a pack".into());
            }
            [first, second, ..] => {
                return refusal(second, format!("this pack also has {first}; keep one of them"));
            }
        };
        let root = match parse_file(files, path) {
            Ok(root) => root,
            Err(problems) => return (None, problems),
        };
        let (mut report, catalog, index) =
            (Report::default(), Catalog::default(), Index::default());
        let mut reader = Reader::new(files.label_of(path), &mut report, &catalog, &index, &[]);
        // A newer format may have keys that this game would wrongly call unknown.
        let manifest = match root.get("format").and_then(|node| Some((node, reader.number(node, 1..=i32::MAX)?))) {
            Some((node, format)) if format > Self::FORMAT => {
                reader.error(node.mark, format!("this pack has format {format}, which is newer than this game's format {}; update Waydown", Self::FORMAT))
            }
            _ => reader.map(&root, Reader::manifest),
        };
        (manifest, report.problems)
    }
}

impl Reader<'_> {
    fn manifest(&mut self, fields: &mut Fields) -> Option<Manifest> {
        fields.need("format");
        let name = fields.need("name").and_then(|node| self.text(node)).unwrap_or_default();
        let version = fields
            .need("version")
            .and_then(|node| self.version(node))
            .unwrap_or(Version::new(0, 0, 0));
        let description = self.text_or(fields, "description", "");
        let requires =
            fields.get("requires").map(|node| self.requirements(node)).unwrap_or_default();
        let library =
            fields.get("library").and_then(|node| Some((self.text(node)?, self.place(node.mark))));
        let campaign = fields.get("campaign").cloned();
        let node = fields.need("id")?;
        let id = self.text(node)?;
        if id == Manifest::GAME {
            return self.error(node.mark, format!("the id `{id}` is reserved for the game itself"));
        } else if !Id::is_valid_part(&id) {
            return self.error(
                node.mark,
                format!("`{id}` cannot be a pack's id; use letters, digits and `-`"),
            );
        }
        let id = Id::new(&id, "").pack().to_owned();
        Some(Manifest {
            id,
            name,
            version,
            description,
            requires,
            library,
            place: self.place(node.mark),
            campaign,
        })
    }

    /// `1` and `1.2` mean `1.0.0` and `1.2.0`.
    fn version(&mut self, node: &Node) -> Option<Version> {
        let text = self.text(node)?;
        let version = ["", ".0", ".0.0"]
            .iter()
            .find_map(|rest| Version::parse(&format!("{text}{rest}")).ok());
        version.or_else(|| self.expected(node, "a version, such as 1.0.0"))
    }

    /// A map of ids to ranges, or a list of ids and such maps.
    fn requirements(&mut self, node: &Node) -> Vec<Requirement> {
        let mut requires = Vec::new();
        for item in node.items() {
            match &item.data {
                Data::Scalar { text, .. } => requires.push(Requirement {
                    pack: text.clone(),
                    versions: VersionReq::STAR,
                    place: self.place(item.mark),
                }),
                Data::Map(entries) => {
                    for entry in entries {
                        let text = if matches!(entry.value.data, Data::Empty) {
                            Some("*")
                        } else {
                            entry.value.text()
                        };
                        let versions = text.and_then(|text| text.parse().ok()).or_else(|| {
                            self.expected(&entry.value, "a version range, such as \">=1.2, <2\"")
                        });
                        requires.extend(versions.map(|versions| Requirement {
                            pack: entry.key.clone(),
                            versions,
                            place: self.place(entry.mark),
                        }));
                    }
                }
                _ => drop(self.expected::<()>(
                    item,
                    "a pack's id and a version range, such as `base: \">=0.1\"`",
                )),
            }
        }
        requires
    }

    /// Whatever a campaign leaves out of hero, exit and guide is as in base's.
    pub fn campaign(&mut self, node: &Node) -> Option<Campaign> {
        let base = self.catalog.pack(Id::BASE).and_then(|pack| pack.campaign.as_ref());
        self.map(node, |reader, fields| {
            let mut role = |key, wanted, inherited: Option<_>| match inherited {
                Some(inherited) => {
                    fields.get(key).map_or(Some(inherited), |node| reader.thing(node, wanted))
                }
                None => reader.thing(fields.need(key)?, wanted),
            };
            let hero = role("hero", Wanted::Monster, base.map(|it| it.hero.clone()));
            let exit = role("exit", Wanted::Object, base.map(|it| it.exit.clone()));
            let guide = fields.get("guide").map_or(base.and_then(|it| it.guide.clone()), |node| {
                reader.thing(node, Wanted::Anything)
            });
            let inventory = fields
                .get("inventory")
                .and_then(|node| reader.things(node, Wanted::Item))
                .unwrap_or_default();
            let packs =
                fields.get("packs").and_then(|node| reader.list(node, Reader::pack_in_scope));
            let title = fields.get("title").and_then(|node| reader.id(node, Category::Room));
            let tutorial = fields.get("tutorial").and_then(|node| reader.id(node, Category::Level));
            let (intro, victory) =
                (reader.text_or(fields, "intro", ""), reader.text_or(fields, "victory", ""));
            let node = fields.need("levels")?;
            let levels = reader.list(node, |reader, item| reader.id(item, Category::Level))?;
            if levels.is_empty() {
                return reader.expected(node, "at least one level");
            }
            Some(Campaign {
                hero: hero?,
                inventory,
                exit: exit?,
                guide,
                levels,
                packs,
                title,
                tutorial,
                intro,
                victory,
            })
        })
    }

    fn pack_in_scope(&mut self, node: &Node) -> Option<String> {
        let pack = self.text(node)?;
        if self.scope.contains(&pack) {
            Some(pack)
        } else {
            self.error(
                node.mark,
                format!("add `{pack}` to `requires`, so that the campaign can draw on it"),
            )
        }
    }
}
