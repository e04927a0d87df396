//! The values that only `pack.yaml` has.

use semver::{Version, VersionReq};

use crate::keys::Codec;
use crate::names::composed;
use crate::read::Reader;
use crate::yaml::{Data, Entry, Node, Yaml};
use crate::{Id, Manifest, Requirement, Shape, Writer};

/// Text that the function accepts. It gives the cause when it does not.
pub struct CheckedText(pub fn(&Reader, &str) -> Result<(), String>);

impl Codec<String> for CheckedText {
    fn shape(&self) -> Shape {
        Shape::Text
    }

    fn read(&self, reader: &mut Reader, node: &Node) -> Option<String> {
        let text = reader.text(node)?;
        self.0(reader, &text)
            .map_or_else(|cause| reader.refuse(&node.place, cause), |()| Some(text))
    }

    fn write(&self, _: Writer, text: &String) -> Yaml {
        Yaml::scalar(text)
    }
}

pub const PACK_ID: CheckedText = CheckedText(|_, id| match id {
    Manifest::GAME => Err(format!("the id `{id}` is reserved for the game itself")),
    _ if Id::is_valid_part(id) => Ok(()),
    _ => Err(format!("`{id}` cannot be a pack's id; use letters, digits and `-`")),
});

pub const OLD_PACK_ID: CheckedText = CheckedText(|reader, id| match id {
    Id::BASE => Err(format!("no other pack was ever `{id}`")),
    _ => PACK_ID.0(reader, id),
});

/// Text that no player reads, and so nobody translates.
pub const UNSHOWN: CheckedText = CheckedText(|_, _| Ok(()));

pub const PACK_IN_SCOPE: CheckedText = CheckedText(|reader, pack| {
    if reader.sources.scope.iter().any(|it| it == pack) {
        return Ok(());
    }
    Err(format!("add `{pack}` to `requires`, so that the campaign can draw on it"))
});

/// `1` and `1.2` mean `1.0.0` and `1.2.0`.
pub struct Semver;

impl Codec<Version> for Semver {
    fn shape(&self) -> Shape {
        Shape::Text
    }

    fn read(&self, reader: &mut Reader, node: &Node) -> Option<Version> {
        let text = reader.text(node)?;
        let version =
            ["", ".0", ".0.0"].iter().find_map(|rest| format!("{text}{rest}").parse().ok());
        version.or_else(|| reader.expected(node, "a version, such as 1.0.0"))
    }

    fn write(&self, _: Writer, version: &Version) -> Yaml {
        Yaml::scalar(version)
    }
}

/// A map of ids to ranges, or a list of ids and such maps. A broken one is left out.
pub struct Requirements;

impl Codec<Vec<Requirement>> for Requirements {
    fn shape(&self) -> Shape {
        Shape::Requirements
    }

    fn read(&self, reader: &mut Reader, node: &Node) -> Option<Vec<Requirement>> {
        let mut requires = Vec::new();
        for item in node.items() {
            match &item.data {
                Data::Scalar { text, .. } => requires.push(Requirement {
                    pack: composed(text),
                    versions: VersionReq::STAR,
                    place: item.place.clone(),
                }),
                Data::Map(entries) => {
                    requires.extend(entries.iter().filter_map(|it| requirement(reader, it)))
                }
                _ => {
                    let what = "a pack's id and a version range, such as `base: \">=0.1\"`";
                    reader.expected::<()>(item, what);
                }
            }
        }
        Some(requires)
    }

    fn write(&self, _: Writer, requires: &Vec<Requirement>) -> Yaml {
        Yaml::Map(requires.iter().map(|it| (it.pack.clone(), Yaml::scalar(&it.versions))).collect())
    }
}

fn requirement(reader: &mut Reader, Entry { key, place, value }: &Entry) -> Option<Requirement> {
    let text = if value.is_empty() { Some("*") } else { value.text() };
    let versions = text
        .and_then(|text| text.parse().ok())
        .or_else(|| reader.expected(value, "a version range, such as \">=1.2, <2\""))?;
    Some(Requirement { pack: composed(key), versions, place: place.clone() })
}
