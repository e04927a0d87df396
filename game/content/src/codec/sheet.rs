//! Images, their cells, and the animations that are made of those.

use std::sync::Arc;

use super::{List, Number};
use crate::keys::{Codec, Record};
use crate::limits::{FRAME_MS, IMAGE_SIDE};
use crate::names::composed;
use crate::read::Reader;
use crate::yaml::{Data, Node, Yaml};
use crate::{Animation, FrameKeys, PackFiles, PngFile, Shape, Writer, did_you_mean};

const MOST_CELLS: i32 = (IMAGE_SIDE * IMAGE_SIDE) as i32;

/// The path of a PNG, from the file's own folder.
pub struct Png;

impl Codec<Arc<PngFile>> for Png {
    fn shape(&self) -> Shape {
        Shape::Text
    }

    fn read(&self, reader: &mut Reader, node: &Node) -> Option<Arc<PngFile>> {
        let path = reader.text(node)?;
        let folder = reader.document.file_type.folder();
        if let Some(pack) = reader.document.pack_of(&node.place) {
            return pack.images.get(&PackFiles::join(folder, &path).ok()?).cloned();
        }
        reader.sources.images.get(folder, &path).map_or_else(
            |cause| reader.refuse(&node.place, format!("cannot use the image `{path}`: {cause}")),
            Some,
        )
    }

    /// The model keeps the image and not its path, so whoever saves it sets this key.
    fn write(&self, _: Writer, _: &Arc<PngFile>) -> Yaml {
        Yaml::Null
    }
}

/// A cell of the file's image.
pub struct Cell;

impl Codec<u32> for Cell {
    fn shape(&self) -> Shape {
        Shape::Number(0, MOST_CELLS)
    }

    fn read(&self, reader: &mut Reader, node: &Node) -> Option<u32> {
        let cell = reader.number(node, 0..=MOST_CELLS)? as u32;
        match reader.within.cells {
            Some(cells) if cell >= cells => reader.refuse(
                &node.place,
                format!("there is no frame {cell}: the image has cells 0 to {}", cells - 1),
            ),
            _ => Some(cell),
        }
    }

    fn write(&self, _: Writer, cell: &u32) -> Yaml {
        Yaml::scalar(cell)
    }
}

/// A map of names to animations.
pub struct Animations;

impl Codec<Vec<Animation>> for Animations {
    fn shape(&self) -> Shape {
        Shape::Table(Box::new(Shape::map_of::<Animation>()))
    }

    fn read(&self, reader: &mut Reader, node: &Node) -> Option<Vec<Animation>> {
        if node.entries().is_empty() {
            let what = "a map of animations, such as `idle: {frames: [0], ms: 100}`";
            return reader.expected(node, what);
        }
        reader.within.animations = node.entries().iter().map(|it| composed(&it.key)).collect();
        let mut animations = Vec::new();
        for entry in node.entries() {
            reader.within.animation = composed(&entry.key);
            let frames = entry.value.get(FrameKeys::FRAMES).map(|it| it.items().len());
            reader.within.frames = frames.filter(|&count| count > 0);
            animations.push(reader.map(&entry.value, Animation::read));
        }
        animations.into_iter().collect()
    }

    fn write(&self, writer: Writer, animations: &Vec<Animation>) -> Yaml {
        Yaml::Map(animations.iter().map(|it| (it.name.clone(), it.write(writer))).collect())
    }
}

/// One time for all of an animation's frames, or one for each.
pub struct FrameTimes;

impl FrameTimes {
    const TIMES: List<Number> = List(Number(1, FRAME_MS));
}

impl Codec<Vec<u32>> for FrameTimes {
    fn shape(&self) -> Shape {
        Codec::<Vec<u32>>::shape(&Self::TIMES)
    }

    fn read(&self, reader: &mut Reader, node: &Node) -> Option<Vec<u32>> {
        let times: Vec<u32> = Self::TIMES.read(reader, node)?;
        match reader.within.frames {
            Some(frames) if matches!(node.data, Data::List(_)) && times.len() != frames => {
                reader.refuse(&node.place, format!("`ms` has {} times for {frames} frames; give one number, or one for each frame", times.len()))
            }
            _ => Some(times),
        }
    }

    fn write(&self, _: Writer, times: &Vec<u32>) -> Yaml {
        Yaml::one_or_each(times)
    }
}

/// A position among an animation's frames.
pub struct FrameIndex;

impl Codec<usize> for FrameIndex {
    fn shape(&self) -> Shape {
        Shape::Number(0, i32::MAX)
    }

    fn read(&self, reader: &mut Reader, node: &Node) -> Option<usize> {
        Number(0, reader.within.frames? as i32 - 1).read(reader, node)
    }

    fn write(&self, _: Writer, index: &usize) -> Yaml {
        Yaml::scalar(index)
    }
}

/// The name of another animation in the same table.
pub struct NextAnimation;

impl Codec<String> for NextAnimation {
    fn shape(&self) -> Shape {
        Shape::Text
    }

    fn read(&self, reader: &mut Reader, node: &Node) -> Option<String> {
        let name = reader.text(node)?;
        let known = &reader.within.animations;
        if name == Animation::IDLE || known.contains(&name) {
            return Some(name);
        } else if reader.is_full() {
            return None;
        }
        let hint = did_you_mean(&name, known.iter().map(String::as_str));
        reader.refuse(&node.place, format!("there is no animation `{name}` in this table{hint}"))
    }

    fn write(&self, _: Writer, name: &String) -> Yaml {
        Yaml::scalar(name)
    }
}
