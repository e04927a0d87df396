//! Sprites, tilesets and light.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::Id;

/// Red, green and blue, in sRGB.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Colour(pub u8, pub u8, pub u8);

impl Colour {
    pub const WHITE: Self = Self::hex(0xffffff);

    /// From `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        Self((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Light {
    pub radius: i32,
    pub colour: Colour,
}

pub type Image = image::RgbaImage;

/// An image cut into cells, which count from 0, row by row.
#[derive(Clone, Debug)]
pub struct Sheet {
    pub image: Arc<Image>,
    pub cell_size: (u32, u32),
}

impl Sheet {
    pub fn cells(&self) -> u32 {
        self.columns() * (self.image.height() / self.cell_size.1)
    }

    /// The top left pixel of a cell.
    pub fn corner(&self, cell: u32) -> (u32, u32) {
        (cell % self.columns() * self.cell_size.0, cell / self.columns() * self.cell_size.1)
    }

    fn columns(&self) -> u32 {
        self.image.width() / self.cell_size.0
    }
}

/// A frame table.
#[derive(Clone, Debug)]
pub struct Sprite {
    pub id: Id,
    pub sheet: Sheet,
    /// In the file's order, and never empty.
    pub animations: Vec<Animation>,
    pub faces_left: bool,
    /// The pixel of a frame that stands on the bottom centre of its tile.
    pub origin: (f32, f32),
    /// At 1, sixteen pixels span a tile.
    pub scale: f32,
    pub shadow: bool,
}

impl Sprite {
    pub fn named(&self, name: &str) -> Option<&Animation> {
        self.animations.iter().find(|animation| animation.name == name)
    }

    /// The animation called `name`, or else `idle`, or else the first.
    pub fn animation(&self, name: &str) -> &Animation {
        self.named(name).or_else(|| self.named("idle")).unwrap_or(&self.animations[0])
    }
}

#[derive(Clone, Debug)]
pub struct Animation {
    pub name: String,
    /// Each cell with its time in milliseconds. Never empty.
    pub frames: Vec<(u32, u32)>,
    pub play: Play,
    /// What follows an animation that plays once.
    pub then: Option<String>,
    pub reverse: bool,
    /// The position in `frames` at which the blow lands.
    pub hit: Option<usize>,
}

impl Animation {
    /// How an animation of this name plays, and what follows it, if its table has no `play`.
    pub fn usual(name: &str, has_then: bool) -> (Play, Option<&'static str>) {
        match name {
            "hide" | "walk" | "attack" | "hurt" => (Play::Once, Some("idle")),
            _ if name == "dead" || has_then => (Play::Once, None),
            _ => (Play::Cycle, None),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Play {
    Cycle,
    /// Then holds its last frame, or goes on to `then`.
    Once,
    /// Shows its first frame only.
    First,
}

/// Each list holds cells to choose from by position.
#[derive(Clone, Debug)]
pub struct Tileset {
    pub id: Id,
    pub sheet: Sheet,
    pub floor: Vec<u32>,
    /// A wall with floor to its south.
    pub face: Vec<u32>,
    /// Any other wall.
    pub top: Vec<u32>,
    /// Lies over floor that has a wall to its north.
    pub shade: Option<u32>,
    pub rims: Rims,
    /// A sprite that hangs on some faces.
    pub sconce: Option<Id>,
    pub sconce_light: Colour,
    /// The hero's light.
    pub light: Colour,
}

/// Overlays for the sides and corners of a wall that touch floor, clockwise from north.
pub type Rims = [Option<u32>; 8];
