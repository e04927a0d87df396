//! The parts of a native Aseprite file.
//!
//! `aseprite-loader` parses each chunk that matters here. Its reader of whole files is not used: it
//! refuses palettes of over 256 colours, and panics on some damaged files.

use std::collections::HashMap;

use aseprite_loader::binary::chunks::cel::{CelChunk, parse_cel_chunk};
use aseprite_loader::binary::chunks::layer::{LayerChunk, parse_layer_chunk};
use aseprite_loader::binary::chunks::old_palette::parse_old_palette_chunk;
use aseprite_loader::binary::chunks::palette::parse_palette_entry;
use aseprite_loader::binary::chunks::tags::{AnimationDirection, parse_tags_chunk};
use aseprite_loader::binary::chunks::tileset::parse_tileset_chunk;
use aseprite_loader::binary::header::{Header, parse_header};

use super::tags::{Direction, Tag};
use super::tilemap::Tileset;
use crate::{Cause, Notes};

const FRAME_MAGIC: [u8; 2] = [0xfa, 0xf1];
const FRAME_HEADER_BYTES: usize = 12;

const OLD_PALETTE: u16 = 0x0004;
const LAYER: u16 = 0x2004;
const CEL: u16 = 0x2005;
const COLOUR_PROFILE: u16 = 0x2007;
const TAGS: u16 = 0x2018;
const PALETTE: u16 = 0x2019;
const USER_DATA: u16 = 0x2020;
const SLICE: u16 = 0x2022;
const TILESET: u16 = 0x2023;

pub struct NativeFile<'a> {
    pub header: Header,
    pub layers: Vec<LayerChunk<'a>>,
    pub frames: Vec<NativeFrame<'a>>,
    pub tags: Vec<Tag>,
    /// By their ids.
    pub tilesets: HashMap<u32, Tileset<'a>>,
    pub notes: Notes,
}

#[derive(Default)]
pub struct NativeFrame<'a> {
    pub ms: u32,
    pub cels: Vec<CelChunk<'a>>,
    /// The entries of the palette that change from this frame on.
    pub colours: Vec<(u8, [u8; 4])>,
}

pub fn read(bytes: &[u8]) -> Result<NativeFile<'_>, Cause> {
    let (mut rest, header) = parse_header(bytes)
        .ok()
        .filter(|(_, it)| it.width > 0 && it.height > 0 && it.frames > 0)
        .ok_or_else(|| Cause::DamagedSprite("it does not start as an Aseprite file does".into()))?;
    let mut file = NativeFile {
        header,
        layers: Vec::new(),
        frames: Vec::new(),
        tags: Vec::new(),
        tilesets: HashMap::new(),
        notes: Notes::default(),
    };
    let mut has_new_palette = false;
    for index in 0..header.frames {
        let damaged = |what: &str| Cause::DamagedSprite(format!("frame {index} {what}"));
        let (head, mut chunks) = take_sized(&mut rest)
            .and_then(<[u8]>::split_first_chunk::<FRAME_HEADER_BYTES>)
            .filter(|(head, _)| head.starts_with(&FRAME_MAGIC))
            .ok_or_else(|| damaged("is cut short"))?;
        let mut frame = NativeFrame {
            ms: u16::from_le_bytes([head[4], head[5]]).into(),
            ..NativeFrame::default()
        };
        while !chunks.is_empty() {
            let (kind, data) = take_sized(&mut chunks)
                .and_then(<[u8]>::split_first_chunk)
                .ok_or_else(|| damaged("has a chunk that is cut short"))?;
            let kind = u16::from_le_bytes(*kind);
            // Some versions of Aseprite write both kinds of palette, and only the new has alpha.
            has_new_palette |= kind == PALETTE;
            if kind != OLD_PALETTE || !has_new_palette {
                file.take_in(kind, data, &mut frame).ok_or_else(|| {
                    damaged(&format!("has an unreadable chunk of type {kind:#06x}"))
                })?;
            }
        }
        file.frames.push(frame);
    }
    Ok(file)
}

/// Takes a block that starts with its own size, and gives what follows the size.
fn take_sized<'a>(bytes: &mut &'a [u8]) -> Option<&'a [u8]> {
    bytes.split_off(..dword(bytes, 0)? as usize)?.get(4..)
}

fn dword(bytes: &[u8], at: usize) -> Option<u32> {
    Some(u32::from_le_bytes(*bytes.get(at..)?.first_chunk()?))
}

impl<'a> NativeFile<'a> {
    fn take_in(&mut self, kind: u16, data: &'a [u8], frame: &mut NativeFrame<'a>) -> Option<()> {
        match kind {
            LAYER => self.layers.push(parse_layer_chunk(data).ok()?.1),
            CEL => frame.cels.push(parse_cel_chunk(data).ok()?.1),
            TAGS => self.tags.extend(tags(data)?),
            TILESET => {
                let chunk = parse_tileset_chunk(data).ok()?.1;
                self.tilesets.insert(chunk.id, Tileset::new(chunk));
            }
            PALETTE => frame.colours.extend(palette(data)?),
            OLD_PALETTE => frame.colours.extend(old_palette(data)?),
            SLICE => self.notes.add("slices are left out"),
            // Aseprite gives every tag user data that holds only a colour, which is not worth a note.
            USER_DATA if dword(data, 0)? & !2 != 0 => self.notes.add("user data is left out"),
            COLOUR_PROFILE if data.first() == Some(&2) => {
                self.notes.add("the ICC colour profile is left out, and colours are taken as sRGB")
            }
            _ => {}
        }
        Some(())
    }
}

fn tags(data: &[u8]) -> Option<impl Iterator<Item = Tag>> {
    Some(parse_tags_chunk(data).ok()?.1.tags.into_iter().map(|tag| Tag {
        name: tag.name.to_owned(),
        from: (*tag.frames.start()).into(),
        to: (*tag.frames.end()).into(),
        direction: match tag.animation_direction {
            AnimationDirection::Forward => Some(Direction::Forward),
            AnimationDirection::Reverse => Some(Direction::Reverse),
            AnimationDirection::PingPong => Some(Direction::PingPong),
            AnimationDirection::PingPongReverse => Some(Direction::PingPongReverse),
            AnimationDirection::Unknown(_) => None,
        },
        repeat: tag.animation_repeat.into(),
    }))
}

/// Only the first 256 entries, since a pixel can name no other.
fn palette(data: &[u8]) -> Option<Vec<(u8, [u8; 4])>> {
    let (first, last, mut entries) = (dword(data, 4)?, dword(data, 8)?, data.get(20..)?);
    (first..=last.min(255))
        .map(|index| {
            let (rest, entry) = parse_palette_entry(entries).ok()?;
            entries = rest;
            let colour = entry.color;
            Some((index as u8, [colour.red, colour.green, colour.blue, colour.alpha]))
        })
        .collect()
}

fn old_palette(data: &[u8]) -> Option<Vec<(u8, [u8; 4])>> {
    let (mut colours, mut index) = (Vec::new(), 0usize);
    for packet in parse_old_palette_chunk(data).ok()?.1.packets {
        index += usize::from(packet.entries_to_skip);
        for colour in packet.colors {
            colours.push((index.try_into().ok()?, [colour.red, colour.green, colour.blue, 255]));
            index += 1;
        }
    }
    Some(colours)
}
