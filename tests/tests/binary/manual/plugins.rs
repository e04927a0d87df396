//! `docs/plugin-reference.md`, from the doc comments in `plugin-api/src`.

use std::{fs, mem};

use waydown_tests::fixture;

use super::{assert_current, code, heading, table};

const INTRODUCTION: &str = "\
# Plugin reference

Every hook, query, effect, event and role of a [plugin](plugins.md). `cargo doc -p waydown-plugin --open` adds the types.
";

/// The first block of a source file that begins with `opening`.
fn block(file: &str, opening: &str) -> String {
    let source = source(file);
    let (_, rest) = source.split_once(opening).expect(opening);
    rest.split_once("\n}").unwrap().0.to_owned()
}

fn source(file: &str) -> String {
    fs::read_to_string(fixture(&format!("../../plugin-api/src/{file}"))).unwrap()
}

/// Turns rustdoc's links, "[a](b)" and "[`a`]", into their text.
fn unlinked(help: &str) -> String {
    let Some((before, rest)) = help.split_once('[') else { return help.to_owned() };
    let (text, rest) = rest.split_once(']').unwrap();
    let rest = rest.strip_prefix('(').map_or(rest, |it| it.split_once(')').unwrap().1);
    format!("{before}{text}{}", unlinked(rest))
}

/// Each doc comment, with the `name` of the code that follows it, if that has one.
fn documented(source: &str, name: impl Fn(&str) -> Option<String>) -> Vec<[String; 2]> {
    let is_aside = |line: &str| line.starts_with("#[") || line.starts_with("// ");
    let lines = Vec::from_iter(source.lines().map(str::trim).filter(|it| !is_aside(it)));
    let (mut rows, mut help) = (Vec::new(), Vec::new());
    for (index, line) in lines.iter().enumerate() {
        if let Some(words) = line.strip_prefix("///") {
            help.extend(words.split_whitespace());
        } else if !help.is_empty() {
            let help = unlinked(&mem::take(&mut help).join(" "));
            rows.extend(name(&lines[index..].join(" ")).map(|it| [code([it]), help]));
        }
    }
    assert!(!rows.is_empty(), "nothing is declared as this expects");
    rows
}

/// The names before each `: ` in a list of arguments or fields.
fn names(list: &str) -> String {
    let names = list.split(", ").filter_map(|it| Some(it.split_once(": ")?.0.trim()));
    Vec::from_iter(names.filter(|it| !["world", "view"].contains(it))).join(", ")
}

fn methods(source: &str) -> Vec<[String; 2]> {
    let rows = documented(source, |item| {
        let (name, rest) = item.trim_start_matches("pub ").strip_prefix("fn ")?.split_once('(')?;
        Some(format!("{}({})", name.split('<').next()?, names(rest.split_once(')')?.0)))
    });
    let is_method =
        |it: &&str| ["    pub fn ", "        fn "].iter().any(|start| it.starts_with(start));
    assert!(rows.len() >= source.lines().filter(is_method).count(), "a method was passed over");
    rows
}

/// The variants in a table of codes, which also has a comment on each constant for C.
fn variants(source: &str) -> Vec<[String; 2]> {
    documented(source, |item| {
        let variant = item.split_once(';').filter(|_| !item.starts_with("WD_"))?.0;
        Some(match (variant.split_once(" {"), variant.split_once(" = ")) {
            (Some((name, fields)), _) => format!("{name} {{ {} }}", names(fields)),
            (None, Some((start, _))) => format!("{start})"),
            (None, None) => variant.to_owned(),
        })
    })
}

#[test]
fn the_plugin_reference_is_up_to_date() {
    let mut page = INTRODUCTION.to_owned() + &heading(2, "Hooks", "");
    for (title, file, opening) in [
        ("DungeonObject", "traits.rs", "pub trait DungeonObject"),
        ("Monster", "traits.rs", "pub trait Monster"),
        ("Strategy", "traits.rs", "pub trait Strategy"),
        ("Objects and monsters", "shared_hooks.rs", "macro_rules! interceptions"),
        ("Objects, monsters and strategies", "shared_hooks.rs", "macro_rules! listening"),
        ("Generator", "generator.rs", "pub trait Generator"),
    ] {
        page += &heading(3, title, "");
        page += &table(["Hook", "Means"], methods(&block(file, opening)));
    }
    for (title, note, rows) in [
        ("Queries", "Methods of `View`, and so of `World`.", methods(&source("view.rs"))),
        ("Effects", "Methods of `World`, its dice first.", methods(&source("world.rs"))),
        ("Events", "What `heard` is told.", variants(&block("event.rs", "events! {"))),
        ("Roles", "What `roles` declares.", variants(&block("roles.rs", "roles! {"))),
    ] {
        page += &heading(2, title, note);
        page += &table(["Name", "Means"], rows);
    }
    assert_current("plugin-reference.md", &page);
}
