//! Exports a sprite as a sheet, with the options that Aseprite has.

use serde_json::{Value, json};
use waydown_content::Image;
use waydown_import::Art;

use crate::{CLEAR, Folder, png};

/// It is one pixel high, and layer N draws only pixel N. Frame N lasts 100 + N ms.
#[derive(Clone, Copy)]
pub struct Sprite {
    pub title: &'static str,
    pub layers: [&'static str; 2],
    /// For each frame, a letter for each layer, or a dot if its cel is empty.
    pub frames: &'static [&'static str],
    pub tags: &'static [(&'static str, usize, usize)],
}

/// Frames 0 and 5 have no tag, and 0 and 7 are empty.
pub const BAT: Sprite = Sprite {
    title: "bat",
    layers: ["Layer 1", "Layer 2"],
    frames: &["..", "a.", "bh", ".i", "cj", "d.", "ek", "..", "ek"],
    tags: &[("idle", 1, 2), ("walk", 3, 4), ("attack", 6, 8)],
};

#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// Empty for the usual one.
    pub format: &'static str,
    pub tag_prefix: &'static str,
    pub split_tags: bool,
    pub split_layers: bool,
    pub ignore_empty: bool,
    /// Trims, merges duplicates, pads and extrudes.
    pub packed: bool,
    pub array: bool,
    pub range: Option<(usize, usize)>,
    pub unlisted: bool,
}

impl Sprite {
    fn pixels(&self, frame: usize, only: Option<usize>) -> [[u8; 4]; 2] {
        [0, 1].map(|layer| match self.frames[frame].as_bytes()[layer] {
            letter if letter != b'.' && only.is_none_or(|it| it == layer) => [letter, 0, 0, 255],
            _ => CLEAR,
        })
    }

    /// Each frame of the sheet, as its name, its frame of the sprite and its pixels.
    fn samples(&self, options: Options) -> Vec<(String, usize, [[u8; 4]; 2])> {
        let (first, last) = options.range.unwrap_or((0, self.frames.len() - 1));
        let tags =
            if options.split_tags { self.tags.iter().map(Some).collect() } else { vec![None] };
        let layers = if options.split_layers { vec![Some(0), Some(1)] } else { vec![None] };
        let mut samples = Vec::new();
        for (tag, &layer) in tags.into_iter().flat_map(|tag| layers.iter().map(move |it| (tag, it)))
        {
            let frames = tag.map_or(first..=last, |it| it.1.max(first)..=it.2.min(last));
            let usual = [
                "{title}",
                layer.map_or("", |_| " ({layer})"),
                tag.map_or("", |_| " #{tag}"),
                if frames.start() < frames.end() { " {frame}" } else { "" },
                ".aseprite",
            ];
            let format = if options.format.is_empty() { &usual.concat() } else { options.format };
            for (number, frame) in frames.enumerate() {
                let around = self.tags.iter().filter(|it| (it.1..=it.2).contains(&frame));
                let tag = tag.or(around.min_by_key(|it| it.2 - it.1));
                let in_tag = tag.map_or(number, |it| frame - it.1);
                let name = format
                    .replace("{title}", self.title)
                    .replace("{layer}", layer.map_or("", |it| self.layers[it]))
                    .replace("{tag}", tag.map_or("", |it| it.0))
                    .replace("{frame}", &number.to_string())
                    .replace("{frame1}", &(number + 1).to_string())
                    .replace("{tagframe}", &in_tag.to_string())
                    .replace("{tagframe001}", &format!("{:03}", in_tag + 1))
                    .replace("{duration}", &(100 + frame).to_string());
                let pixels = self.pixels(frame, layer);
                if !options.ignore_empty || pixels != [CLEAR; 2] {
                    samples.push((name, frame, pixels));
                }
            }
        }
        samples
    }

    /// A folder with `it.png`, and the text for `it.json`.
    pub fn export(&self, options: Options) -> (Folder, String) {
        let (mut image, mut placed, mut entries) = (Image::new(400, 5), Vec::new(), Vec::new());
        for (name, frame, pixels) in self.samples(options) {
            let (left, width) = match pixels.map(|it| it != CLEAR) {
                [false, true] if options.packed => (1, 1),
                [_, false] if options.packed => (0, 1),
                _ => (0, 2),
            };
            let same = placed.iter().position(|it| options.packed && *it == pixels);
            let x = 6 * same.unwrap_or(placed.len()) as u32;
            placed.push(pixels);
            // One pixel of padding, and inside that, one of extrusion.
            let edge = u32::from(options.packed);
            for (right, down) in
                (0..width + 2 * edge).flat_map(|it| (0..=2 * edge).map(move |down| (it, down)))
            {
                let pixel = pixels[(left + right.saturating_sub(edge).min(width - 1)) as usize];
                image.put_pixel(x + edge + right, edge + down, pixel.into());
            }
            let mut entry = json!({
                "frame": {"x": x + edge, "y": edge, "w": width + 2 * edge, "h": 1 + 2 * edge},
                "spriteSourceSize": {"x": left, "y": 0, "w": width, "h": 1},
                "sourceSize": {"w": 2, "h": 1},
                "duration": 100 + frame,
            });
            entries.push(if options.array {
                entry["filename"] = name.into();
                entry.to_string()
            } else {
                format!("{}: {entry}", Value::from(name))
            });
        }
        let tag = |(name, from, to): &(&str, usize, usize)| json!({"name": format!("{}{name}", options.tag_prefix), "from": from, "to": to});
        let mut meta = json!({"version": "1.3.9-x64"});
        if !options.unlisted {
            meta["frameTags"] = self.tags.iter().map(tag).collect();
            meta["layers"] = self
                .layers
                .iter()
                .map(|name| json!({"name": name, "blendMode": "normal"}))
                .collect();
        }
        let (open, close) = if options.array { ('[', ']') } else { ('{', '}') };
        let text = format!(r#"{{"frames": {open}{}{close}, "meta": {meta}}}"#, entries.join(","));
        (Folder::new().with("it.png", png(&image)), text)
    }

    pub fn imported(&self, options: Options) -> Art {
        let (folder, text) = self.export(options);
        folder.art("it.json", text)
    }

    /// What each tag should play, as `played` gives it.
    pub fn meant(&self, options: Options) -> Vec<String> {
        let (first, last) = options.range.unwrap_or((0, usize::MAX));
        let frames = |&(_, from, to): &(_, usize, usize)| {
            let kept = (from.max(first)..=to.min(last))
                .filter(|&it| !options.ignore_empty || self.frames[it] != "..");
            kept.map(|it| format!("{} {}", self.frames[it], 100 + it))
                .collect::<Vec<_>>()
                .join(", ")
        };
        self.tags.iter().map(frames).filter(|it| !it.is_empty()).collect()
    }
}

/// For each animation, the letters and the time of each frame.
pub fn played(art: &Art) -> Vec<String> {
    let frame = |&cell: &u32| {
        let (x, y) = art.sheet.corner(cell);
        let letters = [x, x + 1].map(|x| match art.sheet.image[(x, y)].0 {
            CLEAR => '.',
            [letter, ..] => letter.into(),
        });
        format!("{} {}", String::from_iter(letters), art.times[cell as usize])
    };
    art.clips.iter().map(|it| it.frames.iter().map(frame).collect::<Vec<_>>().join(", ")).collect()
}
