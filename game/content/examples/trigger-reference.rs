//! Writes `docs/trigger-reference.md` from the declarations of `when`, `if` and `do`.

use std::{fs, io};

use waydown_content::{
    Details, FileType, Key, Keyed, Question, Reply, Shape, Test, Trigger, Verb, When, Who, Worded,
};

const PAGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/trigger-reference.md");
const INTRODUCTION: &str = "\
# Trigger reference

Every word of a [trigger](triggers.md). `cargo run -p waydown-content --example trigger-reference` writes this page from
the declarations that the game and the editor read.
";

fn code<T: AsRef<str>>(words: impl IntoIterator<Item = T>) -> String {
    words.into_iter().map(|it| format!("`{}`", it.as_ref())).collect::<Vec<_>>().join(", ")
}

fn written_as(shape: &Shape) -> String {
    match shape {
        _ if *shape == Shape::words_of::<When>() => "[A `when`](#when)".into(),
        _ if *shape == Shape::words_of::<Who>() => "[Whom](#whom)".into(),
        Shape::Words(words) => code(words),
        Shape::Number(..) => "Number".into(),
        Shape::Roll(..) => "Number or range".into(),
        Shape::Id(category) | Shape::Reference(category) => format!("{category:?}"),
        Shape::Map(map) if map.title == Question::TITLE => "[Question](#a-question)".into(),
        Shape::Map(map) => format!("Map of {}", code(map.keys().iter().map(|it| &it.name))),
        Shape::List(item) => match **item {
            Shape::Map(map) => {
                format!("List of {}s", map.title.to_lowercase().replace("reply", "option"))
            }
            _ => format!("List: {}", written_as(item).to_lowercase()),
        },
        Shape::Table(item) => format!("Variables, each with a {}", written_as(item).to_lowercase()),
        plain => format!("{plain:?}"),
    }
}

fn table(
    title: &str,
    note: &str,
    head: &[&str],
    rows: impl Iterator<Item = Vec<String>>,
) -> String {
    let rule = vec!["---".to_owned(); head.len()];
    let rows = [head.iter().map(ToString::to_string).collect(), rule].into_iter().chain(rows);
    let lines: String = rows.map(|it| format!("| {} |\n", it.join(" | "))).collect();
    let note = if note.is_empty() { String::new() } else { format!("{note}\n\n") };
    format!("\n## {title}\n\n{note}{lines}")
}

fn row(key: &Key) -> Vec<String> {
    let required = if key.required { " Required." } else { "" };
    vec![code([&key.name]), written_as(&key.shape), format!("{}{required}", key.help)]
}

fn keys<T: Keyed>(title: &str) -> String {
    table(title, "", &["Key", "Value", "Means"], T::keys().iter().map(row))
}

fn clauses<T: Keyed>(title: &str, note: &str) -> String {
    let with_details = |key: &Key| {
        let usual = Details::usual_who(key).map(Worded::word);
        [row(key), vec![code(usual), code(Details::taken_by(key))]].concat()
    };
    let head = ["Key", "Value", "Means", "Usual `who`", "[Details](#details)"];
    table(title, note, &head, T::keys().iter().map(with_details))
}

fn page() -> String {
    let when = |&(word, when): &(&str, When)| {
        let owners = FileType::in_folders().filter(|&it| when.suits(it)).map(FileType::noun);
        let taken = Trigger::DETAILS.into_iter().filter(|it| when.takes(it));
        vec![code([word]), when.help().into(), Vec::from_iter(owners).join(", "), code(taken)]
    };
    let who = |&(word, who): &(&str, Who)| vec![code([word]), who.help().into()];
    [
        INTRODUCTION.to_owned(),
        keys::<Trigger>("A trigger"),
        table("when", "", &["Word", "Fires when", "On a", "Takes"], When::WORDS.iter().map(when)),
        clauses::<Test>("if", "A test about a group holds if it does for any of them."),
        clauses::<Verb>("do", "Any instruction may have an `if` of its own."),
        table("Whom", "", &["Word", "Means"], Who::WORDS.iter().map(who)),
        keys::<Details>("Details"),
        keys::<Question>("A question"),
        keys::<Reply>("An option"),
    ]
    .concat()
}

fn main() -> io::Result<()> {
    fs::write(PAGE, page())
}

#[test]
fn the_page_is_up_to_date() {
    let is_current = fs::read_to_string(PAGE).unwrap().lines().eq(page().lines());
    assert!(is_current, "run `cargo run -p waydown-content --example trigger-reference`");
}
