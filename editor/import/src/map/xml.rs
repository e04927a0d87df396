//! XML elements that know their file, so that any fault in one has a place.

use std::path::{Path, PathBuf};
use std::str::FromStr;

use roxmltree::{Document, Node, ParsingOptions};

use crate::notes::shortened;
use crate::{Cause, ImportError};

/// Enough for two of the largest layers with an element, and a line's end, for each tile.
const MOST_NODES: u32 = 5 << 20;
/// Tiled writes no namespaces, and the time to parse them grows with the square of their number.
const MOST_NAMESPACES: usize = 100;

#[derive(Clone, Copy)]
pub struct Element<'a> {
    node: Node<'a, 'a>,
    pub file: &'a Path,
}

/// Calls `read` with the file's outermost element.
pub fn parse<T>(
    file: &Path,
    bytes: &[u8],
    read: impl FnOnce(Element) -> Result<T, ImportError>,
) -> Result<T, ImportError> {
    let text = encoding_rs::UTF_8.decode(bytes).0;
    if text.matches("xmlns").nth(MOST_NAMESPACES).is_some() {
        return Err(
            Cause::TooMany { what: "XML namespaces", most: MOST_NAMESPACES as u64 }.of(file)
        );
    }
    // Old maps have a DOCTYPE, but none has entities, which can multiply a file's size.
    let allow_dtd = !text.contains("<!ENTITY");
    let options = ParsingOptions { allow_dtd, nodes_limit: MOST_NODES, ..Default::default() };
    let document = Document::parse_with_options(&text, options).map_err(|error| {
        let (message, place) = (error.to_string(), error.pos());
        let fault = shortened(message.trim_end_matches(&format!(" at {place}")));
        Cause::DamagedMap(format!("this is not XML as Tiled writes it: {fault}"))
            .at(file, place.row, place.col)
    })?;
    read(Element { node: document.root_element(), file })
}

impl<'a> Element<'a> {
    pub fn tag(self) -> &'a str {
        self.node.tag_name().name()
    }

    pub fn children(self) -> impl Iterator<Item = Self> {
        self.node.children().filter(Node::is_element).map(move |node| Self { node, ..self })
    }

    pub fn descendants(self, tag: &'static str) -> impl Iterator<Item = Self> {
        self.node
            .descendants()
            .filter(move |it| it.has_tag_name(tag))
            .map(move |node| Self { node, ..self })
    }

    pub fn all(self, tag: &'static str) -> impl Iterator<Item = Self> {
        self.children().filter(move |it| it.tag() == tag)
    }

    pub fn child(self, tag: &'static str) -> Option<Self> {
        self.all(tag).next()
    }

    pub fn text(self) -> &'a str {
        self.node.text().unwrap_or_default()
    }

    pub fn get(self, attribute: &str) -> Option<&'a str> {
        self.node.attribute(attribute)
    }

    pub fn name(self) -> String {
        shortened(self.get("name").unwrap_or_default())
    }

    /// Tiled has called this `type`, then `class`, and then `type` again.
    pub fn class(self) -> String {
        shortened(self.get("class").or(self.get("type")).unwrap_or_default())
    }

    pub fn number<T: FromStr>(self, attribute: &str) -> Result<Option<T>, ImportError> {
        let parse = |text: &str| {
            let is_finite = text.trim().parse().is_ok_and(f64::is_finite);
            text.trim().parse().ok().filter(|_| is_finite).ok_or_else(|| {
                self.damaged(format!("`{attribute}` cannot be `{}`", shortened(text)))
            })
        };
        self.get(attribute).map(parse).transpose()
    }

    pub fn need<T: FromStr>(self, attribute: &str) -> Result<T, ImportError> {
        self.number(attribute)?.ok_or_else(|| self.damaged(format!("`{attribute}` is missing")))
    }

    /// A path as written in this element's file.
    pub fn resolve(self, relative: &str) -> PathBuf {
        self.file.with_file_name(relative.replace('\\', "/"))
    }

    pub fn error(self, cause: Cause) -> ImportError {
        let place = self.node.document().text_pos_at(self.node.range().start);
        cause.at(self.file, place.row, place.col)
    }

    pub fn damaged(self, fault: impl Into<String>) -> ImportError {
        self.error(Cause::DamagedMap(fault.into()))
    }
}
