//! The manual's reference pages, which are written from the declarations that they describe.

mod base;
mod commands;
mod plugins;
mod yaml;

use std::{env, fs};

use waydown_tests::fixture;

const REWRITE: &str = "WAYDOWN_UPDATE=1 cargo test -p waydown-tests --test binary manual::";

/// Fails unless `docs/FILE` is this page. With `WAYDOWN_UPDATE` set, it writes the page first.
fn assert_current(file: &str, page: &str) {
    let path = fixture(&format!("../../docs/{file}"));
    let page = format!("<!-- Generated. To rewrite it: {REWRITE} -->\n\n{page}");
    if env::var_os("WAYDOWN_UPDATE").is_some() {
        fs::write(&path, &page).unwrap();
    }
    let is_current = fs::read_to_string(&path).unwrap().lines().eq(page.lines());
    assert!(is_current, "docs/{file} is out of date: run `{REWRITE}`");
}

fn code<T: AsRef<str>>(words: impl IntoIterator<Item = T>) -> String {
    words.into_iter().map(|it| format!("`{}`", it.as_ref())).collect::<Vec<_>>().join(", ")
}

fn heading(level: usize, title: &str, note: &str) -> String {
    let note = if note.is_empty() { String::new() } else { format!("\n{note}\n") };
    format!("\n{} {title}\n{note}", "#".repeat(level))
}

/// Nothing, if there are no rows.
fn table<const N: usize>(head: [&str; N], rows: impl IntoIterator<Item = [String; N]>) -> String {
    let line = |cells: [&str; N]| {
        let cells = cells.map(|it| it.replace('|', "\\|").replace('\n', " "));
        format!("| {} |\n", cells.join(" | "))
    };
    let rows: String = rows.into_iter().map(|it| line(it.each_ref().map(String::as_str))).collect();
    if rows.is_empty() { rows } else { format!("\n{}{}{rows}", line(head), line(["---"; N])) }
}

/// A type of number, with each bound that is narrower than the limit on all numbers.
fn bounded(noun: &str, least: i64, most: i64) -> String {
    let limit = i64::from(waydown_plugin::limits::NUMBER);
    match (least > -limit, most < limit) {
        (true, true) => format!("{noun}, {least} to {most}"),
        (true, false) => format!("{noun}, from {least}"),
        (false, true) => format!("{noun}, up to {most}"),
        (false, false) => noun.to_owned(),
    }
}
