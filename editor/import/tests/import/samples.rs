//! Real files from other projects, in the folder that `WAYDOWN_SAMPLES` names.
//!
//! Its `SOURCES.md` has a `## folder` for each group, and a ``- `file`: facts`` for each file.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{env, fs};

use image::GenericImageView;
use waydown_content::{Image, decode_png};
use waydown_import::{Art, Cause, Map, Source, read};

fn numbers(text: &str) -> Vec<i64> {
    text.split(|it: char| !it.is_ascii_digit() && it != '-')
        .filter_map(|it| it.parse().ok())
        .collect()
}

fn between<'a>(text: &'a str, start: &str, end: &str) -> &'a str {
    text.split_once(start).map_or("", |(_, rest)| rest.split(end).next().unwrap())
}

#[test]
fn every_sample_gives_its_stated_facts_or_a_fitting_refusal() {
    // Straight to the terminal, since the harness hides what a passing test prints.
    let report = |line: &str| writeln!(io::stderr(), "samples: {line}").unwrap();
    let Some(root) = env::var_os("WAYDOWN_SAMPLES").map(PathBuf::from) else {
        return report("skipped, because WAYDOWN_SAMPLES is not set");
    };
    let mut checked = 0;
    for section in fs::read_to_string(root.join("SOURCES.md")).unwrap().split("\n## ").skip(1) {
        let group = section.lines().next().unwrap();
        let (mut agreed, mut refused, mut compared) = (0, 0, 0);
        for (name, facts) in
            section.lines().filter_map(|it| it.strip_prefix("- `")?.split_once("`: "))
        {
            let path = root.join(group).join(name);
            println!("{group}/{name}");
            let result = read(&path);
            *if result.is_ok() { &mut agreed } else { &mut refused } += 1;
            match result.map_err(|it| it.cause) {
                Ok(Source::Sprite(art)) => {
                    check_sprite(&art, facts);
                    compared += compare_pixels(&art, &path);
                }
                Ok(Source::Map(map)) => check_map(&map, facts),
                Ok(Source::Tileset(_)) => panic!("no sample is a tileset"),
                Err(Cause::Atlas(..)) => {
                    assert!(numbers(between(facts, "source size", ";")).len() > 2)
                }
                Err(other) => panic!("{other}"),
            }
        }
        report(&format!("{group}: {agreed} agree, {refused} refused, {compared} frames compared"));
        checked += agreed + refused;
    }
    assert!(checked > 0, "SOURCES.md lists no files");
}

fn check_sprite(art: &Art, facts: &str) {
    let size = numbers(if facts.contains("source size") {
        between(facts, "source size", ";")
    } else {
        facts
    });
    assert_eq!(art.sheet.cell_size, (size[0] as u32, size[1] as u32));
    let runs = between(facts, "ms [", "]").split(',').map(numbers);
    let times: Vec<u32> =
        runs.flat_map(|run| vec![run[0] as u32; *run.get(1).unwrap_or(&1) as usize]).collect();
    assert_eq!(art.times, times);

    let listed =
        facts.split_once("tags: ").unwrap().1.split("; ").take_while(|it| it.starts_with('"'));
    let mut expected: Vec<(&str, Vec<u32>)> = listed.map(played).collect();
    if expected.is_empty() {
        expected.push(("idle", (0..times.len() as u32).collect()));
    }
    let found: Vec<_> = art.clips.iter().map(|it| (it.name.as_str(), it.frames.clone())).collect();
    assert_eq!(found, expected);
}

/// Steps through a tag such as `"a" 6-8 pingpong repeat 2`, a pass at a time.
fn played(tag: &str) -> (&str, Vec<u32>) {
    let (name, rest) = tag[1..].split_once('"').unwrap();
    let values = numbers(&rest.replace('-', " "));
    let (bounces, repeat) = (rest.contains("pingpong"), values.get(2));
    let (mut frames, mut is_backwards) = (Vec::new(), rest.contains("reverse"));
    for _ in 0..repeat.copied().unwrap_or(if bounces { 2 } else { 1 }) {
        let (from, to) = (values[0] as u32, values[1] as u32);
        let pass = (from..=to).map(|frame| if is_backwards { from + to - frame } else { frame });
        frames.extend(pass.skip(usize::from(bounces && from < to && !frames.is_empty())));
        is_backwards ^= bounces;
    }
    if bounces && repeat.is_none() {
        frames.pop();
    }
    (name, frames)
}

/// The colour of a clear pixel does not count.
fn frame(image: &Image, (x, y): (u32, u32), (width, height): (u32, u32)) -> Vec<[u8; 4]> {
    image
        .view(x, y, width, height)
        .pixels()
        .map(|(.., it)| if it[3] == 0 { [0; 4] } else { it.0 })
        .collect()
}

/// A native file against its exported sheet, or else against `NAME.png` and `NAME_01.png` onwards.
fn compare_pixels(art: &Art, path: &Path) -> usize {
    let (stem, size) = (path.file_stem().unwrap().display(), art.sheet.cell_size);
    let cell =
        |art: &Art, index: usize| frame(&art.sheet.image, art.sheet.corner(index as u32), size);
    let beside = |endings: &[&str]| {
        endings.iter().map(|it| path.with_file_name(format!("{stem}{it}"))).find(|it| it.exists())
    };
    let export = beside(&[".json", ".aseprite.json"]).map(|it| read(&it).unwrap());
    let reference = |index: usize| match &export {
        _ if path.extension().unwrap() == "json" => None,
        Some(Source::Sprite(export)) => Some(cell(export, index)),
        _ => beside(&[&format!("_{:02}.png", index + 1), ".png"])
            .map(|it| frame(&decode_png(&fs::read(it).unwrap()).unwrap(), (0, 0), size)),
    };
    let references = (0..art.times.len()).filter_map(|index| Some((index, reference(index)?)));
    references
        .inspect(|(index, pixels)| assert!(cell(art, *index) == *pixels, "frame {index} differs"))
        .count()
}

fn check_map(map: &Map, facts: &str) {
    let used: Vec<Vec<i64>> =
        facts.split("used x").skip(1).map(|it| numbers(it.split(';').next().unwrap())).collect();
    let span = |low: usize| {
        Some(used.iter().map(|it| it[low + 1]).max()? - used.iter().map(|it| it[low]).min()? + 1)
    };
    let size = span(0).zip(span(2)).unwrap_or((numbers(facts)[0], numbers(facts)[1]));
    assert_eq!((map.width.into(), map.height.into()), size);

    let total = |before: &str| facts.split(before).skip(1).map(|it| numbers(it)[0]).sum::<i64>();
    let uses = map.kinds.iter().map(|it| it.uses as i64);
    assert_eq!(uses.clone().sum::<i64>(), total("] "));
    assert_eq!(
        uses.zip(&map.kinds).map(|(uses, it)| uses * i64::from(it.id)).sum::<i64>(),
        total("gid sum")
    );
    assert!(facts.contains(&format!("; {} objects;", map.objects.len() + map.guides.len())));
}
