//! Input past each limit, for the tests and for the benchmark that times its refusal.

use std::fs::File;
use std::io::Write;

use crate::{Sandbox, Stage, blank_png};

/// One channel of 8 bits.
fn silent_wav(samples: u32) -> Vec<u8> {
    let words = |words: &[u32]| words.iter().flat_map(|it| it.to_le_bytes()).collect::<Vec<u8>>();
    let format = words(&[16, 1 << 16 | 1, 8000, 8000, 8 << 16 | 1]);
    let (outer, inner, data) =
        (words(&[36 + samples]), words(&[samples]), vec![128; samples as usize]);
    [b"RIFF", &outer[..], b"WAVEfmt ", &format, b"data", &inner, &data].concat()
}

/// What each is, a sandbox with it as the pack `it`, and words that its refusal must hold.
pub fn oversized() -> Vec<(&'static str, Sandbox, &'static str)> {
    let with = |path: &str, bytes: Vec<u8>| {
        let sandbox = Sandbox::default();
        sandbox.pack("it", "").write(&format!("it/{path}"), bytes);
        sandbox
    };
    let (monster, room) = (
        |text: String| with("monsters/it.yaml", text.into()),
        |text: String| with("rooms/it.yaml", text.into()),
    );
    let sprite = |image: &str, bytes| {
        let sandbox = with("sprites/it.png", bytes);
        sandbox.write(
            "it/sprites/it.yaml",
            format!("{{image: {image}, frame_size: [1, 1], animations: {{idle: {{frames: 0}}}}}}"),
        );
        sandbox
    };
    let aliases = (1..40)
        .map(|level| format!("a{level}: &a{level} [{}]\n", format!("*a{}, ", level - 1).repeat(9)));

    let zipped = Sandbox::default();
    let mut zip = zip::ZipWriter::new(File::create(zipped.path("it.zip")).unwrap());
    zip.start_file("pack.yaml", zip::write::SimpleFileOptions::default()).unwrap();
    (0..200).for_each(|_| zip.write_all(&[b' '; 1 << 20]).unwrap());
    zip.finish().unwrap();
    let mut lying = std::fs::read(zipped.path("it.zip")).unwrap();
    // Each header says that it unpacks to 100 bytes.
    while let Some(index) = lying.windows(4).position(|it| it == (200u32 << 20).to_le_bytes()) {
        lying[index..index + 4].copy_from_slice(&100u32.to_le_bytes());
    }
    let liar = Sandbox::default();
    liar.write("it.zip", lying);

    let mut inputs = vec![
        (
            "a YAML file over 8 MiB",
            monster(format!("name: {}", "x".repeat(9 << 20))),
            "limit of 8 MiB",
        ),
        (
            "4 million nested brackets",
            monster(format!("name: {}", "[".repeat(4 << 20))),
            "limit of 64",
        ),
        ("a million nested lists", monster("- ".repeat(1 << 20)), "limit of 64"),
        (
            "an alias bomb",
            monster(format!("a0: &a0 lol\n{}", aliases.collect::<String>())),
            "aliases add more",
        ),
        (
            "a layout 1025 wide",
            room(format!("layout:\n{}", format!("  - \"{}\"\n", "#".repeat(1025)).repeat(1024))),
            "1024 x 1024",
        ),
        (
            "a layout of 900,000 rows",
            room(format!("layout:\n{}", "  - \"#\"\n".repeat(900_000))),
            "limit",
        ),
        ("an image 8193 wide", sprite("it.png", blank_png(8193, 1)), "8192 x 8192"),
        (
            "an image of 100 million pixels",
            sprite("it.png", blank_png(10_000, 10_000)),
            "8192 x 8192",
        ),
        ("an image outside the pack", sprite("../../other.png", Vec::new()), "outside the pack"),
        ("a zip that unpacks to 200 MiB", zipped, "limit of 8 MiB"),
        ("such a zip that lies about its size", liar, "cannot read this file"),
    ];
    inputs.extend(past_a_total());
    inputs
}

/// A pack of `count` files, each at `path` with its number in place of `N`.
fn many(count: u32, path: &str, bytes: impl AsRef<[u8]>) -> Sandbox {
    let sandbox = Sandbox::default();
    sandbox.pack("it", "");
    for number in 0..count {
        sandbox.write(&format!("it/{}", path.replace('N', &number.to_string())), &bytes);
    }
    sandbox
}

/// Each file is within its own limits.
fn past_a_total() -> Vec<(&'static str, Sandbox, &'static str)> {
    let list = |id: &str, count| vec![id; count].join(", ");
    let filled = |side: usize, legend: String| {
        let (first, row) = (format!("@{}", "x".repeat(side - 1)), "x".repeat(side));
        let rows = [vec![first.as_str()], vec![row.as_str(); side - 1]].concat();
        Stage::layout(&rows, &format!("x: {legend}"))
    };
    let level = |text: String| many(1, "levels/N.yaml", text);
    let heaps = |side| filled(side, format!("[{}]", list("bones", 250)));

    let nested = level(filled(2, "box-0".into()));
    for depth in 0..9 {
        let inner = if depth == 8 { "key".to_owned() } else { format!("box-{}", depth + 1) };
        let text = format!("behaviours: {{id: chest, holds: [{}]}}", list(&inner, 30));
        nested.write(&format!("it/objects/box-{depth}.yaml"), text);
    }
    let images = many(12, "sprites/N.png", blank_png(8192, 4096));
    for number in 0..12 {
        let table = "frame_size: [1, 1], animations: {idle: {frames: 0}}";
        images.write(
            &format!("it/sprites/{number}.yaml"),
            format!("{{image: {number}.png, {table}}}"),
        );
    }
    let sounds = many(40, "sounds/N.hurt.wav", "");
    for entry in sounds.path("it/sounds").read_dir().unwrap() {
        File::create(entry.unwrap().path()).unwrap().set_len(15 << 20).unwrap();
    }
    let long = many(6, "sounds/N.hurt.wav", silent_wav(15 << 20));
    let aliases = format!("name: &a {}\nverbs: [{}]", "x".repeat(1000), list("*a", 900));
    let crowded = Sandbox::default();
    let mut zip = zip::ZipWriter::new(File::create(crowded.path("it.zip")).unwrap());
    let stored =
        zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    zip.start_file("pack.yaml", stored).unwrap();
    zip.write_all(b"{format: 1, id: it, name: It, version: 1}").unwrap();
    (0..=50_000).for_each(|it| zip.start_file(format!("objects/{it}.yaml"), stored).unwrap());
    zip.finish().unwrap();

    let things = "limit of 1048576";
    vec![
        ("250 things on each of 90,000 tiles", level(heaps(300)), things),
        (
            "10,000 monsters that carry 200 items each",
            level(filled(100, format!("{{id: rat, with: {{inventory: [{}]}}}}", list("key", 200)))),
            things,
        ),
        ("chests inside chests, nine deep", nested, things),
        (
            "a recipe that scatters two million things",
            level(format!("recipe: {{scatter: [{}]}}", list("{thing: bones, count: 100000}", 20))),
            things,
        ),
        ("100 rooms of a million things", many(100, "rooms/N.yaml", heaps(64)), "limit of 8388608"),
        ("twelve images of 33 million pixels", images, "4 x 8192 x 8192"),
        ("94 million samples", long, "limit of 67108864"),
        ("600 MiB of sounds", sounds, "limit of 512 MiB"),
        (
            "42 MiB of YAML",
            many(6, "monsters/N.yaml", format!("verbs: [{}]", "a,".repeat(7 << 19))),
            "limit of 32 MiB",
        ),
        (
            "200 files that each grow by 900 KB",
            many(200, "monsters/N.yaml", aliases),
            "limit of 8 MiB",
        ),
        ("50,001 files", crowded, "limit of 50000"),
    ]
}
