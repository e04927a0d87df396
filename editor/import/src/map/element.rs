//! The elements of a Tiled file, in either of its formats. Each knows its file, so that any fault in
//! it has a place.

use std::path::{Path, PathBuf};
use std::str::FromStr;

use super::{json, xml};
use crate::notes::shortened;
use crate::{Cause, ImportError};

#[derive(Clone, Copy)]
pub enum Node<'a> {
    Xml(roxmltree::Node<'a, 'a>),
    /// With the text of its file.
    Json(&'a json::Node<'a>, &'a str),
}

#[derive(Clone, Copy)]
pub struct Element<'a> {
    pub(super) node: Node<'a>,
    pub file: &'a Path,
}

/// Calls `read` with the file's outermost element. As in Tiled, its extension gives its format.
pub fn parse<T>(
    file: &Path,
    bytes: &[u8],
    read: impl FnOnce(Element) -> Result<T, ImportError>,
) -> Result<T, ImportError> {
    match crate::extension(file).as_str() {
        "json" | "tmj" | "tsj" | "tj" => json::parse(file, bytes, read),
        _ => xml::parse(file, bytes, read),
    }
}

impl<'a> Element<'a> {
    /// As the XML has it.
    pub fn tag(self) -> &'a str {
        match self.node {
            Node::Xml(node) => node.tag_name().name(),
            Node::Json(node, _) => &node.tag,
        }
    }

    pub fn children(self) -> impl Iterator<Item = Self> {
        let nodes: Box<dyn Iterator<Item = Node>> = match self.node {
            Node::Xml(node) => {
                Box::new(node.children().filter(|it| it.is_element()).map(Node::Xml))
            }
            Node::Json(node, text) => {
                Box::new(node.children.iter().map(move |it| Node::Json(it, text)))
            }
        };
        nodes.map(move |node| Self { node, ..self })
    }

    /// Those with this tag, in groups however deep.
    pub fn in_groups(self, tag: &'static str) -> Vec<Self> {
        let (mut groups, mut found) = (vec![self], Vec::new());
        while let Some(group) = groups.pop() {
            groups.extend(group.all("group"));
            found.extend(group.all(tag));
        }
        found
    }

    pub fn all(self, tag: &'static str) -> impl Iterator<Item = Self> {
        self.children().filter(move |it| it.tag() == tag)
    }

    pub fn child(self, tag: &'static str) -> Option<Self> {
        self.all(tag).next()
    }

    pub fn text(self) -> &'a str {
        match self.node {
            Node::Xml(node) => node.text().unwrap_or_default(),
            Node::Json(node, _) => &node.text,
        }
    }

    pub fn get(self, attribute: &str) -> Option<&'a str> {
        match self.node {
            Node::Xml(node) => node.attribute(attribute),
            Node::Json(node, _) => node.get(attribute),
        }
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
        let (line, column) = match self.node {
            Node::Xml(node) => {
                let place = node.document().text_pos_at(node.range().start);
                (place.row, place.col)
            }
            Node::Json(node, text) => node.place_in(text),
        };
        cause.at(self.file, line, column)
    }

    pub fn damaged(self, fault: impl Into<String>) -> ImportError {
        self.error(Cause::DamagedMap(fault.into()))
    }
}
