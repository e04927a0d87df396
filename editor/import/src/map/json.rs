//! Tiled's JSON, rearranged as the elements of its XML, so that one reader does for both.

use std::borrow::Cow;
use std::fmt;
use std::path::Path;

use serde::de::{self, IgnoredAny, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

use super::element::{self, Element};
use crate::error::{at_most, json_fault};
use crate::{Cause, ImportError};

/// Objects and their keys. Each takes far more memory than its few bytes in the file.
const MOST_PARTS: u64 = 4 << 20;

#[derive(Default)]
pub struct Node<'a> {
    pub tag: Cow<'a, str>,
    attributes: Vec<(Cow<'a, str>, Cow<'a, str>)>,
    pub text: Cow<'a, str>,
    pub children: Vec<Node<'a>>,
    /// Its first plain value, as a part of the file's text.
    first: Option<&'a str>,
}

#[derive(Deserialize)]
struct Point {
    x: f64,
    y: f64,
}

/// Enough of any JSON file to tell Tiled's from Aseprite's.
#[derive(Deserialize)]
struct Telltale {
    tilewidth: Option<IgnoredAny>,
    orientation: Option<IgnoredAny>,
}

pub fn is_tiled_json(bytes: &[u8]) -> bool {
    let telltale = serde_json::from_str::<Telltale>(&encoding_rs::UTF_8.decode(bytes).0);
    telltale.is_ok_and(|it| it.tilewidth.or(it.orientation).is_some())
}

pub fn parse<T>(
    file: &Path,
    bytes: &[u8],
    read: impl FnOnce(Element) -> Result<T, ImportError>,
) -> Result<T, ImportError> {
    let text = encoding_rs::UTF_8.decode(bytes).0;
    let parts = text.bytes().filter(|it| b"{:".contains(it)).count();
    at_most(parts as u64, MOST_PARTS, "objects and keys").map_err(|it| it.of(file))?;
    let root: Node = serde_json::from_str(&text).map_err(|error| {
        let cause =
            |fault| Cause::DamagedMap(format!("this is not JSON as Tiled writes it: {fault}"));
        json_fault(file, &error, cause)
    })?;
    // Older files do not say what they are.
    let tag = match root.get("type") {
        Some(stated) => stated.to_owned(),
        None if root.children.iter().any(|it| it.tag == "object") => "template".into(),
        None if root.get("orientation").or(root.get("width")).is_some() => "map".into(),
        None => "tileset".into(),
    };
    read(Element { node: element::Node::Json(&root.tagged(tag), &text), file })
}

impl<'a> Node<'a> {
    pub fn get(&self, attribute: &str) -> Option<&str> {
        self.attributes.iter().find(|(name, _)| name == attribute).map(|(_, value)| &**value)
    }

    /// A line and a column.
    pub fn place_in(&self, text: &str) -> (u32, u32) {
        let offset = self.first.map_or(0, |it| it.as_ptr().addr() - text.as_ptr().addr());
        let (before, line_start) =
            (&text[..offset], text[..offset].rfind('\n').map_or(0, |it| it + 1));
        (before.matches('\n').count() as u32 + 1, before[line_start..].chars().count() as u32 + 1)
    }

    fn tagged(self, tag: impl Into<Cow<'a, str>>) -> Self {
        Self { tag: tag.into(), ..self }
    }

    fn take(&mut self, attribute: &str) -> Option<Cow<'a, str>> {
        let index = self.attributes.iter().position(|(name, _)| name == attribute)?;
        Some(self.attributes.remove(index).1)
    }

    /// A new element, to which some of this one's attributes move, each under a new name.
    fn split_off(&mut self, tag: &'static str, moved: &[(&str, &'static str)]) -> Self {
        let attributes = moved.iter().filter_map(|&(old, new)| Some((new.into(), self.take(old)?)));
        Self { attributes: attributes.collect(), first: self.first, ..Self::default() }.tagged(tag)
    }

    fn into_layer(mut self) -> Self {
        let kind = self.take("type").unwrap_or_default();
        if kind != "tilelayer" {
            return self.tagged(kind);
        }
        let mut data =
            self.split_off("data", &[("encoding", "encoding"), ("compression", "compression")]);
        // The first of two attributes counts, so this is a default.
        data.attributes.push(("encoding".into(), "csv".into()));
        data.text = std::mem::take(&mut self.text);
        data.children.extend(self.children.extract_if(.., |it| it.tag == "chunk"));
        self.children.push(data);
        self.tagged("layer")
    }

    fn add_plain(&mut self, key: Cow<'a, str>, raw: &'a str) -> serde_json::Result<()> {
        self.first.get_or_insert(raw);
        let value = match (&*key, raw) {
            (_, "null") => return Ok(()),
            (_, text) if text.starts_with('"') => serde_json::from_str::<String>(text)?.into(),
            ("visible" | "infinite", "true") => "1".into(),
            ("visible" | "infinite", "false") => "0".into(),
            ("data", list) => list.trim_start_matches('[').trim_end_matches(']').into(),
            _ => Cow::from(raw),
        };
        match &*key {
            "data" => self.text = value,
            "ellipse" | "point" | "capsule" | "text" if raw != "false" => {
                self.children.push(Self::default().tagged(key))
            }
            _ => self.attributes.push((key, value)),
        }
        Ok(())
    }
}

impl<'a> Deserialize<'a> for Node<'a> {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl<'a> Visitor<'a> for Node<'a> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(mut self, mut entries: A) -> Result<Self, A::Error> {
        while let Some(key) = entries.next_key::<String>()? {
            let mut list = |tag: &'static str| {
                let items: Vec<Self> = entries.next_value()?;
                Ok(items.into_iter().map(|it| it.tagged(tag)).collect::<Vec<_>>())
            };
            match key.as_str() {
                "layers" => self.children.extend(list("")?.into_iter().map(Self::into_layer)),
                "tilesets" => self.children.extend(list("tileset")?),
                "objects" => self.children.extend(list("object")?),
                "tiles" => self.children.extend(list("tile")?),
                "chunks" => self.children.extend(list("chunk")?),
                "properties" => {
                    let all = Self { children: list("property")?, ..Self::default() };
                    self.children
                        .extend((!all.children.is_empty()).then(|| all.tagged("properties")));
                }
                "object" | "tileset" | "tileoffset" => {
                    self.children.push(entries.next_value::<Self>()?.tagged(key))
                }
                "polygon" | "polyline" => {
                    let points: Vec<Point> = entries.next_value()?;
                    let text: String =
                        points.iter().map(|Point { x, y }| format!("{x},{y} ")).collect();
                    let attributes = vec![("points".into(), text.into())];
                    self.children.push(Self { attributes, ..Self::default() }.tagged(key));
                }
                _ => {
                    let raw: &RawValue = entries.next_value()?;
                    self.add_plain(key.into(), raw.get()).map_err(de::Error::custom)?;
                }
            }
        }
        if self.get("image").is_some() {
            let moved = [("image", "source"), ("imagewidth", "width"), ("imageheight", "height")];
            let image = self.split_off("image", &moved);
            self.children.push(image);
        }
        Ok(self)
    }
}
