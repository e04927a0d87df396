//! Input past each limit, for the tests and for the benchmark that times its refusal.

use std::fs::File;
use std::io::{Cursor, Write};

use crate::Sandbox;

fn png(width: u32, height: u32) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image::GrayImage::new(width, height).write_to(&mut bytes, image::ImageFormat::Png).unwrap();
    bytes.into_inner()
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

    vec![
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
        ("an image 8193 wide", sprite("it.png", png(8193, 1)), "8192 x 8192"),
        ("an image of 100 million pixels", sprite("it.png", png(10_000, 10_000)), "8192 x 8192"),
        ("an image outside the pack", sprite("../../other.png", Vec::new()), "outside the pack"),
        ("a zip that unpacks to 200 MiB", zipped, "limit of 8 MiB"),
        ("such a zip that lies about its size", liar, "cannot read this file"),
    ]
}
