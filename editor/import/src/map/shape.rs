//! The shapes of objects. Lengths are in pixels from an object's position, before it is turned.

use super::element::Element;
use crate::ImportError;

pub type Point = (f64, f64);

#[derive(Clone, Default)]
pub enum Shape {
    /// Also a tile, a text or a capsule.
    #[default]
    Rectangle,
    Ellipse,
    Point,
    /// At least one point.
    Polygon(Vec<Point>),
    /// At least one point.
    Polyline(Vec<Point>),
}

impl Shape {
    /// `None` if the object leaves its shape to its template.
    pub fn read(object: Element) -> Result<Option<Self>, ImportError> {
        for child in object.children() {
            return Ok(Some(match child.tag() {
                "text" | "capsule" => Self::Rectangle,
                "ellipse" => Self::Ellipse,
                "point" => Self::Point,
                "polygon" => Self::Polygon(points(child)?),
                "polyline" => Self::Polyline(points(child)?),
                _ => continue,
            }));
        }
        Ok(None)
    }

    pub fn points(&self) -> &[Point] {
        match self {
            Self::Polygon(points) | Self::Polyline(points) => points,
            _ => &[],
        }
    }

    /// How far a shape of this half width and half height reaches each way, once it is turned.
    pub fn reach(&self, (right, down): Point, (sin, cos): (f64, f64)) -> Point {
        let join = |first: f64, second: f64| match self {
            Self::Ellipse => first.hypot(second),
            _ => first.abs() + second.abs(),
        };
        (join(right * cos, down * sin), join(right * sin, down * cos))
    }
}

fn points(line: Element) -> Result<Vec<Point>, ImportError> {
    let point =
        |text: &str| text.split_once(',').and_then(|(x, y)| x.parse().ok().zip(y.parse().ok()));
    let points = line.get("points").unwrap_or_default().split_whitespace().map(point);
    let points: Vec<Point> = points
        .collect::<Option<_>>()
        .ok_or_else(|| line.damaged("`points` are not pairs of numbers"))?;
    Ok(if points.is_empty() { vec![(0.0, 0.0)] } else { points })
}

/// The point halfway along a polyline.
pub fn halfway(points: &[Point]) -> Point {
    let length = |pair: &[Point]| (pair[1].0 - pair[0].0).hypot(pair[1].1 - pair[0].1);
    let mut left = points.windows(2).map(length).sum::<f64>() / 2.0;
    for pair in points.windows(2) {
        if left < length(pair) {
            let (from, to, part) = (pair[0], pair[1], left / length(pair));
            return (from.0 + (to.0 - from.0) * part, from.1 + (to.1 - from.1) * part);
        }
        left -= length(pair);
    }
    points[0]
}

/// A polygon's centre of area. If that is outside it, as in a U, this is the middle of the
/// nearest stretch of the polygon at the same height.
pub fn middle(points: &[Point]) -> Point {
    let edges = || points.iter().zip(points.iter().cycle().skip(1));
    let (mut area, mut moment) = (0.0, (0.0, 0.0));
    for (from, to) in edges() {
        let swept = from.0 * to.1 - to.0 * from.1;
        area += swept;
        moment = (moment.0 + (from.0 + to.0) * swept, moment.1 + (from.1 + to.1) * swept);
    }
    let (x, y) = (moment.0 / (3.0 * area), moment.1 / (3.0 * area));

    let mut crossings: Vec<f64> = edges()
        .filter(|(from, to)| (from.1 <= y) != (to.1 <= y))
        .map(|(from, to)| from.0 + (to.0 - from.0) * (y - from.1) / (to.1 - from.1))
        .collect();
    crossings.sort_by(f64::total_cmp);
    let distance = |stretch: &[f64]| (stretch[0] - x).max(x - stretch[1]);
    match crossings.chunks_exact(2).min_by(|a, b| distance(a).total_cmp(&distance(b))) {
        Some(stretch) if distance(stretch) < 0.0 => (x, y),
        Some(stretch) => (stretch[0].midpoint(stretch[1]), y),
        // It is flat, or it crosses itself so that its area cancels out.
        None => {
            let mean =
                |of: fn(&Point) -> f64| points.iter().map(of).sum::<f64>() / points.len() as f64;
            (mean(|it| it.0), mean(|it| it.1))
        }
    }
}
