//! Tiled's XML.

use std::path::Path;

use roxmltree::{Document, ParsingOptions};

use super::element::{Element, Node};
use crate::notes::shortened;
use crate::{Cause, ImportError};

/// Enough for two of the largest layers with an element, and a line's end, for each tile.
const MOST_NODES: u32 = 5 << 20;
/// Tiled writes no namespaces, and the time to parse them grows with the square of their number.
const MOST_NAMESPACES: usize = 100;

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
    read(Element { node: Node::Xml(document.root_element()), file })
}
