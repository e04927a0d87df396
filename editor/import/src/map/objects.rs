//! Objects, with all that they inherit, and their places in tiles.

use std::collections::{BTreeMap, HashMap};
use std::fmt;
use std::rc::Rc;

use waydown_plugin::{Area, Pos};

use super::classes::Classes;
use super::element::Element;
use super::properties::{self, Properties, Property};
use super::shape::{Point, Shape, halfway, middle};
use super::tileset::{LinkedFiles, ObjectTile, Tilesets};
use crate::error::at_most;
use crate::{Cause, ImportError, limits};

/// Places are clamped to this many tiles, so that adding to one cannot overflow.
const FARTHEST: f64 = 1e9;
/// Pixels taken off each side of a rectangle, so that one that ends on a grid line does not cover
/// the next tile.
const EDGE: f64 = 0.01;
/// Pixels added to a place, so that a rounding error cannot move one that is on a grid line.
const NUDGE: f64 = 1e-6;

#[derive(Clone, Debug)]
pub struct Object {
    pub id: u32,
    pub name: String,
    /// Its own class, or else its tile's.
    pub class: String,
    /// The tile under its centre. It may be off the map.
    pub at: Pos,
    pub outline: Outline,
    /// Its own, over its template's, over its tile's, over its class's.
    pub properties: BTreeMap<String, Property>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Outline {
    Area(Area),
    /// The points of a polyline or a polygon.
    Line(Vec<Pos>),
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
    tile: Option<ObjectTile>,
    size: Point,
    degrees: f64,
    is_hidden: bool,
    shape: Rc<Shape>,
    /// A template's, and then the object's own.
    properties: Vec<Rc<Properties>>,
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
            self.tile = Some(tileset.object_tile(tile));
        }
        self.shape = Shape::read(element)?.map_or(self.shape, Rc::new);
        self.properties.push(Rc::new(properties::read(element)?));
        Ok(self)
    }

    fn class(&self) -> &str {
        self.tile.as_ref().filter(|_| self.class.is_empty()).map_or(&self.class, |it| &it.class)
    }

    fn all_properties(&self, classes: &Classes) -> Result<Properties, Cause> {
        let of_tile = self.tile.as_ref().map(|it| &*it.properties);
        let of_class = classes.defaults(self.class(), self.class.is_empty());
        let strongest_first =
            self.properties.iter().rev().map(|it| &**it).chain(of_tile).chain(of_class);
        let mut all = Properties::new();
        for (name, value) in strongest_first.flatten() {
            if all.contains_key(name) {
                continue;
            }
            if let Property::Text(text) = value {
                at_most(text.len() as u64, limits::PROPERTY_BYTES as u64, "bytes in a property")?;
            }
            all.insert(name.clone(), value.clone());
        }
        Ok(all)
    }

    /// Its centre and its size, before it is turned.
    fn extent(&self) -> (Point, Point) {
        let (width, height) = self.size;
        match (&self.tile, &*self.shape) {
            (Some(tile), _) => tile.extent(self.size),
            (_, Shape::Rectangle | Shape::Ellipse) => ((width / 2.0, height / 2.0), self.size),
            (_, Shape::Point) => ((0.0, 0.0), (0.0, 0.0)),
            (_, Shape::Polygon(points)) => (middle(points), (0.0, 0.0)),
            (_, Shape::Polyline(points)) => (halfway(points), (0.0, 0.0)),
        }
    }

    /// The tile under its centre, and its outline. It turns about `position`.
    fn place(&self, position: Point, tile_size: Point) -> (Pos, Outline) {
        let (sin, cos) = self.degrees.to_radians().sin_cos();
        let on_map = |(right, down): Point| {
            (position.0 + right * cos - down * sin, position.1 + right * sin + down * cos)
        };
        let index = |pixels: f64, side: f64| {
            ((pixels + NUDGE) / side).floor().clamp(-FARTHEST, FARTHEST) as i32
        };
        let tile_at = |(x, y): Point| Pos::new(index(x, tile_size.0), index(y, tile_size.1));

        let (centre, (width, height)) = self.extent();
        let (x, y) = on_map(centre);
        let outline = match self.shape.points() {
            [] => {
                let reach = self.shape.reach((width / 2.0, height / 2.0), (sin, cos));
                let (right, down) = ((reach.0 - EDGE).max(0.0), (reach.1 - EDGE).max(0.0));
                Outline::Area(Area::new(
                    tile_at((x - right, y - down)),
                    tile_at((x + right, y + down)),
                ))
            }
            points => Outline::Line(points.iter().map(|&it| tile_at(on_map(it))).collect()),
        };
        (tile_at((x, y)), outline)
    }
}

pub struct ObjectReader {
    pub linked: LinkedFiles,
    classes: Classes,
    tile_size: Point,
    templates: HashMap<String, Description>,
    details: usize,
}

impl ObjectReader {
    pub fn new(linked: LinkedFiles, classes: Classes, tile_size: Point) -> Self {
        Self { linked, classes, tile_size, templates: HashMap::new(), details: 0 }
    }

    /// Returns the object, and whether it is hidden. `offset` is its layer's, in pixels.
    pub fn read(
        &mut self,
        element: Element,
        tilesets: &Tilesets,
        offset: Point,
    ) -> Result<(Object, bool), ImportError> {
        let own = self.template(element)?.overridden_by(element, tilesets)?;
        let properties = own.all_properties(&self.classes).map_err(|it| element.error(it))?;
        self.details += own.shape.points().len() + properties.len();
        at_most(
            self.details as u64,
            limits::OBJECT_DETAILS as u64,
            "properties and points on its objects",
        )
        .map_err(|it| element.error(it))?;

        let x = offset.0 + element.number("x")?.unwrap_or(0.0);
        let y = offset.1 + element.number("y")?.unwrap_or(0.0);
        let (at, outline) = own.place((x, y), self.tile_size);
        let (id, class) = (element.number("id")?.unwrap_or(0), own.class().to_owned());
        Ok((Object { id, name: own.name, class, at, outline, properties }, own.is_hidden))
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
