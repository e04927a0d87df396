//! The custom properties of objects, and of what objects inherit from.

use std::collections::BTreeMap;

use super::element::Element;
use crate::ImportError;

pub type Properties = BTreeMap<String, Property>;

#[derive(Clone, Debug, PartialEq)]
pub enum Property {
    /// Text, a number or a flag, as written.
    Text(String),
    /// The id of another object.
    Object(u32),
    /// A class or a list.
    Compound,
}

impl Property {
    /// `kind` is Tiled's name for its type. Gives `None` for a link that is not an id.
    pub(super) fn new(kind: Option<&str>, text: &str) -> Option<Self> {
        Some(match kind {
            Some("class" | "list") => Self::Compound,
            Some("object") if text.is_empty() => Self::Object(0),
            Some("object") => Self::Object(text.trim().parse().ok()?),
            _ => Self::Text(text.to_owned()),
        })
    }
}

/// Those that an object or a tile sets itself.
pub fn read(holder: Element) -> Result<Properties, ImportError> {
    let read_one = |property: Element| {
        // Text of several lines is the element's content.
        let text = property.get("value").unwrap_or(property.text());
        let value = Property::new(property.get("type"), text)
            .ok_or_else(|| property.damaged("this link is not the id of an object"))?;
        Ok((property.name(), value))
    };
    holder.all("properties").flat_map(|it| it.all("property")).map(read_one).collect()
}
