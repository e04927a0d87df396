//! The readers, on files that these tests write themselves.

mod aseprite_file;
mod blending;
mod damage;
mod export_options;
mod exporter;
mod json_maps;
mod maps;
mod native;
mod objects;
mod samples;
mod sheets;
mod tilemaps;

use std::fs;
use std::io::{Cursor, Write};

use flate2::write::ZlibEncoder;
use tempfile::TempDir;
use waydown_content::Image;
use waydown_import::{Art, ImportError, Map, Source};

struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn with(self, name: &str, bytes: impl AsRef<[u8]>) -> Self {
        fs::write(self.0.path().join(name), bytes).unwrap();
        self
    }

    fn read(&self, name: &str, bytes: impl AsRef<[u8]>) -> Result<Source, ImportError> {
        fs::write(self.0.path().join(name), bytes).unwrap();
        waydown_import::read(&self.0.path().join(name))
    }

    fn art(&self, name: &str, bytes: impl AsRef<[u8]>) -> Art {
        let Source::Sprite(art) = self.read(name, bytes).unwrap() else { panic!("it is a map") };
        art
    }

    fn map(&self, text: &str) -> Map {
        let Source::Map(map) = self.read("it.tmx", text).unwrap() else { panic!("it is a sprite") };
        map
    }

    #[track_caller]
    fn refuses(&self, name: &str, bytes: impl AsRef<[u8]>, words: &str) {
        let message = self.read(name, bytes).map(drop).expect_err(words).to_string();
        assert!(message.contains(words), "{message}");
    }
}

fn zlib(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

fn png(image: &Image) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image.write_to(&mut bytes, image::ImageFormat::Png).unwrap();
    bytes.into_inner()
}

fn pixels(art: &Art) -> Vec<[u8; 4]> {
    art.sheet.image.pixels().map(|it| it.0).collect()
}

fn clips(art: &Art) -> Vec<String> {
    art.clips.iter().map(|it| format!("{} {:?}", it.name, it.frames)).collect()
}

const RED: [u8; 4] = [255, 0, 0, 255];
const BLUE: [u8; 4] = [0, 0, 255, 255];
const CLEAR: [u8; 4] = [0; 4];
