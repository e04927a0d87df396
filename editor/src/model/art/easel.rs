//! An image while it is drawn on. A stroke changes only the pixels that it touches.

use std::sync::Arc;

use image::imageops::crop_imm;
use waydown_content::Image;
use waydown_plugin::{Area, Pos};

use crate::model::shapes::{enclosing, overlap, size_of_area};

/// Red, green, blue and straight alpha.
pub type Pixel = [u8; 4];

/// How a tool marks the image.
#[derive(Clone, Copy)]
pub struct Ink {
    pub colour: Pixel,
    /// The side of its square tip.
    pub size: i32,
    /// Whether it also draws on the other side of a cell: left to right, and top to bottom.
    pub mirrors: [bool; 2],
    pub cell_size: (u32, u32),
    /// Nothing outside this is touched.
    pub bounds: Area,
}

/// Pixels that have been picked up. They can be moved again and again without harming what they cross.
struct Floating {
    pixels: Image,
    corner: Pos,
    under: Image,
}

pub struct Easel {
    /// As it was before the stroke under way.
    pub finished: Arc<Image>,
    work: Image,
    /// What the stroke has changed, and what of that has yet to be shown.
    touched: Option<Area>,
    unshown: Option<Area>,
    floating: Option<Floating>,
}

/// The pixels that a square tip covers.
pub fn tip(at: Pos, size: i32) -> Area {
    let (before, after) = ((size - 1) / 2, size / 2);
    Area::new(at.offset(-before, -before), at.offset(after, after))
}

/// Clear pixels are alike, whatever colour they hide.
fn looks_alike(a: Pixel, b: Pixel) -> bool {
    a == b || (a[3] == 0 && b[3] == 0)
}

fn grow(area: &mut Option<Area>, at: Pos) {
    let pixel = Area::new(at, at);
    *area = Some(area.map_or(pixel, |old| enclosing(old, pixel)));
}

impl Ink {
    /// A place and its mirror images.
    fn reflections(self, at: Pos) -> impl Iterator<Item = Pos> {
        let sides = |at: i32, side: u32, mirrors: bool| {
            let other = at + side as i32 - 1 - 2 * at.rem_euclid(side as i32);
            [at].into_iter().chain(mirrors.then_some(other))
        };
        let rows = sides(at.y, self.cell_size.1, self.mirrors[1]);
        sides(at.x, self.cell_size.0, self.mirrors[0])
            .flat_map(move |x| rows.clone().map(move |y| Pos::new(x, y)))
    }
}

impl Floating {
    fn area(&self) -> Area {
        let (width, height) = self.pixels.dimensions();
        Area::new(self.corner, self.corner.offset(width as i32 - 1, height as i32 - 1))
    }
}

impl Easel {
    pub fn new(image: Arc<Image>) -> Self {
        Self {
            work: Image::clone(&image),
            finished: image,
            touched: None,
            unshown: None,
            floating: None,
        }
    }

    pub fn image(&self) -> &Image {
        &self.work
    }

    pub fn pixel(&self, at: Pos) -> Option<Pixel> {
        self.work.get_pixel_checked(at.x as u32, at.y as u32).map(|it| it.0)
    }

    pub fn paint(&mut self, places: impl IntoIterator<Item = Pos>, ink: Ink) {
        self.floating = None;

        for at in places {
            for at in tip(at, ink.size).tiles().flat_map(|at| ink.reflections(at)) {
                if ink.bounds.contains(at)
                    && self.pixel(at).is_some_and(|it| !looks_alike(it, ink.colour))
                {
                    self.put(at, ink.colour);
                }
            }
        }
    }

    /// Every pixel that is joined to this one and looks like it.
    pub fn fill(&mut self, start: Pos, ink: Ink) {
        self.floating = None;
        for start in ink.reflections(start) {
            let Some(old) = self.pixel(start).filter(|it| !looks_alike(*it, ink.colour)) else {
                continue;
            };
            let mut waiting = vec![start];
            while let Some(at) = waiting.pop() {
                if ink.bounds.contains(at) && self.pixel(at).is_some_and(|it| looks_alike(it, old))
                {
                    self.put(at, ink.colour);
                    waiting.extend(at.neighbours());
                }
            }
        }
    }

    pub fn floating(&self) -> Option<&Image> {
        self.floating.as_ref().map(|it| &it.pixels)
    }

    /// Picks up what is within `bounds` of an area, unless that area is what floats already.
    pub fn lift(&mut self, area: Area, bounds: Area) {
        if self.floating.as_ref().is_none_or(|it| it.area() != area) {
            let Some(area) = overlap(area, bounds) else {
                self.floating = None;
                return;
            };
            let (width, height) = size_of_area(area);
            let pixels = crop_imm(
                &self.work,
                area.min.x as u32,
                area.min.y as u32,
                width as u32,
                height as u32,
            )
            .to_image();
            let mut under = self.work.clone();
            for at in area.tiles() {
                if let Some(pixel) = under.get_pixel_mut_checked(at.x as u32, at.y as u32)
                    && pixel[3] > 0
                {
                    pixel.0 = [0; 4];
                }
            }
            self.floating = Some(Floating { pixels, corner: area.min, under });
        }
    }

    /// Floats a picture over the image. Returns its area.
    pub fn paste(&mut self, pixels: Image, corner: Pos, bounds: Area) -> Option<Area> {
        self.floating = Some(Floating { pixels, corner, under: self.work.clone() });
        self.change_floating(bounds, |_, _| {})
    }

    /// Changes the floating pixels or their corner, and returns their new area. What is out of
    /// `bounds` is not drawn, but comes back if it is moved back.
    pub fn change_floating(
        &mut self,
        bounds: Area,
        change: impl FnOnce(&mut Image, &mut Pos),
    ) -> Option<Area> {
        let mut floating = self.floating.take()?;
        let old = floating.area();
        change(&mut floating.pixels, &mut floating.corner);
        let new = floating.area();
        for at in old.tiles().chain(new.tiles()).filter(|&at| bounds.contains(at)) {
            let (x, y) = ((at.x - new.min.x) as u32, (at.y - new.min.y) as u32);
            let own = floating.pixels.get_pixel_checked(x, y).filter(|it| it[3] > 0);
            if let Some(pixel) = own.or(floating.under.get_pixel_checked(at.x as u32, at.y as u32))
            {
                self.put(at, pixel.0);
            }
        }
        self.floating = Some(floating);
        Some(new)
    }

    /// Leaves whatever floats where it is.
    pub fn put_down(&mut self) {
        self.floating = None;
    }

    /// Undoes the stroke under way.
    pub fn take_back(&mut self) {
        let Some(area) = self.touched.take() else { return };
        for row in self.rows(area) {
            (*self.work)[row.clone()].copy_from_slice(&(**self.finished)[row]);
        }
        grow(&mut self.unshown, area.min);
        grow(&mut self.unshown, area.max);
    }

    /// Ends the stroke. Returns whether it changed the image.
    pub fn finish(&mut self) -> bool {
        let Some(area) = self.touched.take() else { return false };
        let differs =
            self.rows(area).any(|row| (*self.work)[row.clone()] != (**self.finished)[row]);
        if differs {
            self.finished = Arc::new(self.work.clone());
        }
        differs
    }

    pub fn is_mid_stroke(&self) -> bool {
        self.touched.is_some()
    }

    /// What has changed since this was last asked.
    pub fn take_unshown(&mut self) -> Option<Area> {
        self.unshown.take()
    }

    fn put(&mut self, at: Pos, colour: Pixel) {
        self.work[(at.x as u32, at.y as u32)].0 = colour;
        grow(&mut self.touched, at);
        grow(&mut self.unshown, at);
    }

    /// The bytes of each row of an area.
    fn rows(&self, area: Area) -> impl Iterator<Item = std::ops::Range<usize>> + use<> {
        let width = self.work.width() as usize;
        let start = move |x: i32, y: i32| (y as usize * width + x as usize) * 4;
        (area.min.y..=area.max.y).map(move |y| start(area.min.x, y)..start(area.max.x + 1, y))
    }
}
