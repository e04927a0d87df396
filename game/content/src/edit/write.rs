//! Values as YAML text.

use std::fmt::Write;

use crate::yaml::Yaml;
use crate::{LayoutKeys, LevelMapKeys, Manifest, Question, Scenario, Sprite, Tileset, Trigger};

/// Maps that are written a key to a line. Any other goes in braces.
const BLOCK_KEYS: [&str; 7] = [
    Sprite::ANIMATIONS,
    Manifest::CAMPAIGN,
    Scenario::EXPECT,
    LayoutKeys::LEGEND,
    LevelMapKeys::RECIPE,
    Manifest::REQUIRES,
    Tileset::RIMS,
];
const SCRIPT_KEYS: [&str; 3] = [Trigger::DO, Trigger::OTHERWISE, Question::OPTIONS];
const WIDEST_FLOW: usize = 80;

/// Unless quoted, some YAML readers take these for a flag or for null, in upper or lower case.
const KEYWORDS: [&str; 7] = ["true", "false", "yes", "no", "on", "off", "null"];

/// Leaves out the quotes only where every YAML reader gives the same text back: for words, a
/// version, or a flag or a number as the editor's own fields write it.
pub fn scalar(text: &str) -> String {
    let is_flag = text.parse::<bool>().is_ok();
    let is_number = text.len() < 16
        && text.parse::<f64>().is_ok_and(|it| it.is_finite() && it.to_string() == text);
    let is_version =
        text.split('.').count() == 3 && text.split('.').all(|it| it.parse::<u32>().is_ok());
    let is_safe = |letter: char| letter.is_alphanumeric() || " -_.:/'!()".contains(letter);
    let is_words = text.starts_with(char::is_alphabetic)
        && text.chars().all(is_safe)
        && !text.ends_with([' ', ':'])
        && !text.contains(": ")
        && !KEYWORDS.iter().any(|it| text.eq_ignore_ascii_case(it));
    if is_flag || is_number || is_version || is_words { text.to_owned() } else { quoted(text) }
}

/// Quotes a key that looks like a flag or a number, except one digit, which is a legend's letter.
fn map_key(text: &str) -> String {
    if text.parse::<bool>().is_ok() || (text.len() > 1 && text.parse::<f64>().is_ok()) {
        quoted(text)
    } else {
        scalar(text)
    }
}

fn quoted(text: &str) -> String {
    let mut written = String::from('"');
    for letter in text.chars() {
        match letter {
            '"' | '\\' => written.extend(['\\', letter]),
            '\n' => written.push_str("\\n"),
            // YAML forbids these, or takes them for the ends of lines.
            _ if letter.is_control()
                || "\u{2028}\u{2029}\u{feff}\u{fffe}\u{ffff}".contains(letter) =>
            {
                _ = write!(written, "\\u{:04x}", letter as u32)
            }
            _ => written.push(letter),
        }
    }
    written + "\""
}

/// On one line.
pub fn flow(value: &Yaml) -> String {
    match value {
        Yaml::Null => "null".to_owned(),
        Yaml::Scalar(text) => scalar(text),
        Yaml::List(items) => format!("[{}]", items.iter().map(flow).collect::<Vec<_>>().join(", ")),
        Yaml::Map(entries) => format!(
            "{{{}}}",
            entries
                .iter()
                .map(|(key, value)| flow_entry(key, value))
                .collect::<Vec<_>>()
                .join(", ")
        ),
    }
}

pub fn flow_entry(key: &str, value: &Yaml) -> String {
    format!("{}: {}", map_key(key), flow(value))
}

/// A key and its value on lines of their own, each ending in a newline.
pub fn block_entry(key: &str, value: &Yaml, indent: &str) -> String {
    let (head, deeper) = (format!("{indent}{}:", map_key(key)), format!("{indent}  "));
    let is_wide = || flow(value).len() > WIDEST_FLOW;
    let lines: String = match value {
        Yaml::List(items) if !items.is_empty() && (key == LayoutKeys::LAYOUT || is_wide()) => {
            items.iter().map(|item| block_item(item, &deeper)).collect()
        }
        Yaml::Map(entries) if !entries.is_empty() && (BLOCK_KEYS.contains(&key) || is_wide()) => {
            entries.iter().map(|(key, value)| block_entry(key, value, &deeper)).collect()
        }
        _ => return format!("{head} {}\n", flow(value)),
    };
    format!("{head}\n{lines}")
}

pub fn block_item(item: &Yaml, indent: &str) -> String {
    if !is_long_script(item) || item.entries().is_empty() {
        return format!("{indent}- {}\n", flow(item));
    }
    let deeper = format!("{indent}  ");
    let lines: String =
        item.entries().iter().map(|(key, value)| block_entry(key, value, &deeper)).collect();
    format!("{indent}- {}", &lines[deeper.len()..])
}

/// Whether it holds instructions or answers, and is too much to read on one line.
pub fn is_long_script(value: &Yaml) -> bool {
    fn is_script(value: &Yaml) -> bool {
        match value {
            Yaml::List(items) => items.iter().any(is_script),
            _ => value
                .entries()
                .iter()
                .any(|(key, it)| SCRIPT_KEYS.contains(&&**key) || is_script(it)),
        }
    }
    is_script(value) && flow(value).len() > WIDEST_FLOW
}

/// A whole new file.
pub fn document(value: &Yaml) -> String {
    value.entries().iter().map(|(key, value)| block_entry(key, value, "")).collect()
}
