//! Objects, with their templates applied and their places in tiles.

use std::collections::{BTreeMap, HashMap};
use std::fmt;

use waydown_plugin::{Area, Pos};

use super::tileset::{LinkedFiles, Tilesets};
use super::xml::Element;
use crate::error::at_most;
use crate::{ImportError, limits};

/// Places are clamped to this many tiles, so that adding to one cannot overflow.
const FARTHEST: f64 = 1e9;
/// Pixels taken off each side of a rectangle, so that one that ends on a grid line does not cover
/// the next tile.
const EDGE: f64 = 0.01;

#[derive(Clone, Debug)]
pub struct Object {
    pub id: u32,
    pub name: String,
    /// Its own class, or else its tile's.
    pub class: String,
    /// The tile under its centre, or under the first point of a line. It may be off the map.
    pub at: Pos,
    pub outline: Outline,
    pub properties: BTreeMap<String, Property>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Outline {
    Area(Area),
    /// The points of a polyline or a polygon.
    Line(Vec<Pos>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Property {
    /// Text, a number or a flag, as written.
    Text(String),
    /// The id of another object.
    Object(u32),
    /// A class or a list.
    Compound,
}

impl Object {
    pub(super) fn shift(&mut self, dx: i32, dy: i32) {
        self.at = self.at.offset(dx, dy);
        match &mut self.outline {
            Outline::Area(area) => {
                *area = Area::new(area.min.offset(dx, dy), area.max.offset(dx, dy))
            }
            Outline::Line(points) => points.iter_mut().for_each(|it| *it = it.offset(dx, dy)),
        }
    }
}

/// Names an object as Tiled's list of objects does, so that the user can find it there.
impl fmt::Display for Object {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "object {}", self.id)?;
        let label = [&self.name, &self.class].into_iter().find(|it| !it.is_empty());
        label.map_or(Ok(()), |label| write!(f, " (`{label}`)"))
    }
}

/// The attributes of an object or of a template. Lengths are in pixels.
#[derive(Clone, Default)]
struct Description {
    name: String,
    class: String,
    tile_class: String,
    size: (f64, f64),
    anchor: (f64, f64),
    degrees: f64,
    is_hidden: bool,
    points: Vec<(f64, f64)>,
    properties: BTreeMap<String, Property>,
}

impl Description {
    fn overridden_by(mut self, element: Element, tilesets: &Tilesets) -> Result<Self, ImportError> {
        self.name = Some(element.name()).filter(|it| !it.is_empty()).unwrap_or(self.name);
        self.class = Some(element.class()).filter(|it| !it.is_empty()).unwrap_or(self.class);
        self.size = (
            element.number("width")?.unwrap_or(self.size.0),
            element.number("height")?.unwrap_or(self.size.1),
        );
        self.degrees = element.number("rotation")?.unwrap_or(self.degrees);
        self.is_hidden = element.get("visible").map_or(self.is_hidden, |it| it == "0");
        if let Some((tileset, tile)) = element.number("gid")?.and_then(|id| tilesets.find(id)) {
            (self.tile_class, self.anchor) = (tileset.class(tile).to_owned(), tileset.anchor);
        }
        if let Some(line) = element.child("polyline").or(element.child("polygon")) {
            let point = |text: &str| {
                text.split_once(',').and_then(|(x, y)| x.parse().ok().zip(y.parse().ok()))
            };
            let points = line.get("points").unwrap_or_default().split_whitespace().map(point);
            self.points = points
                .collect::<Option<_>>()
                .ok_or_else(|| line.damaged("`points` are not pairs of numbers"))?;
        }
        for property in element.all("properties").flat_map(|it| it.all("property")) {
            // Text of several lines is the element's content.
            let text = property.get("value").unwrap_or(property.text());
            at_most(text.len() as u64, limits::PROPERTY_BYTES as u64, "bytes in a property")
                .map_err(|it| property.error(it))?;
            let value = match property.get("type") {
                Some("class" | "list") => Property::Compound,
                Some("object") => Property::Object(property.number("value")?.unwrap_or(0)),
                _ => Property::Text(text.to_owned()),
            };
            self.properties.insert(property.name(), value);
        }
        Ok(self)
    }
}

pub struct ObjectReader {
    linked: LinkedFiles,
    tile_size: (f64, f64),
    templates: HashMap<String, Description>,
    details: usize,
}

impl ObjectReader {
    pub fn new(linked: LinkedFiles, tile_size: (f64, f64)) -> Self {
        Self { linked, tile_size, templates: HashMap::new(), details: 0 }
    }

    /// Returns the object, and whether it is hidden. `offset` is its layer's, in pixels.
    pub fn read(
        &mut self,
        element: Element,
        tilesets: &Tilesets,
        offset: (f64, f64),
    ) -> Result<(Object, bool), ImportError> {
        let own = self.template(element)?.overridden_by(element, tilesets)?;
        self.details += own.points.len() + own.properties.len();
        at_most(
            self.details as u64,
            limits::OBJECT_DETAILS as u64,
            "properties and points on its objects",
        )
        .map_err(|it| element.error(it))?;

        let x = offset.0 + element.number("x")?.unwrap_or(0.0);
        let y = offset.1 + element.number("y")?.unwrap_or(0.0);
        let (sin, cos) = own.degrees.to_radians().sin_cos();
        let index =
            |pixels: f64, side: f64| (pixels / side).floor().clamp(-FARTHEST, FARTHEST) as i32;
        let tile_at = |(right, down): (f64, f64)| {
            Pos::new(
                index(x + right * cos - down * sin, self.tile_size.0),
                index(y + right * sin + down * cos, self.tile_size.1),
            )
        };
        let (width, height) = own.size;
        let centre = ((0.5 - own.anchor.0) * width, (0.5 - own.anchor.1) * height);
        let reach = ((width / 2.0 - EDGE).max(0.0), (height / 2.0 - EDGE).max(0.0));
        let corner = |sign: f64| tile_at((centre.0 + sign * reach.0, centre.1 + sign * reach.1));
        let (at, outline) = match own.points.first() {
            Some(&first) => {
                (tile_at(first), Outline::Line(own.points.iter().map(|&it| tile_at(it)).collect()))
            }
            None => (tile_at(centre), Outline::Area(Area::new(corner(-1.0), corner(1.0)))),
        };
        let class = if own.class.is_empty() { own.tile_class } else { own.class };
        let id = element.number("id")?.unwrap_or(0);
        Ok((
            Object { id, name: own.name, class, at, outline, properties: own.properties },
            own.is_hidden,
        ))
    }

    fn template(&mut self, object: Element) -> Result<Description, ImportError> {
        let Some(path) = object.get("template") else { return Ok(Description::default()) };
        if let Some(known) = self.templates.get(path) {
            return Ok(known.clone());
        }
        let template = self.linked.read(object, path, "template", |linked, root| {
            let object =
                root.child("object").ok_or_else(|| root.damaged("this template has no object"))?;
            Description::default().overridden_by(object, &Tilesets::read(root, linked)?)
        })?;
        self.templates.insert(path.to_owned(), template.clone());
        Ok(template)
    }
}
