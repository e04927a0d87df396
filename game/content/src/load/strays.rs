//! Files that were meant to be read, but lie where the game does not look.

use std::collections::VecDeque;

use super::yaml_stem;
use crate::limits::PROBLEMS_PER_FILE;
use crate::{FileType, PackFiles, Place, Problem, Sound, did_you_mean, yaml};

/// Names that are looked at under one stray folder. Links can make a folder endless.
const MOST_NAMES: usize = 2000;
/// Bytes of a stray file that are read to guess its type.
const MOST_BYTES: u64 = 64 << 10;
/// Cargo and other tools put this in a folder of their own output.
const CACHE_TAG: &str = "CACHEDIR.TAG";

pub fn warnings(files: &PackFiles) -> Vec<Problem> {
    let folders: Vec<&str> =
        FileType::in_folders().map(FileType::folder).chain([Sound::FOLDER]).collect();
    let paths = [""].iter().chain(&folders).flat_map(|&folder| {
        files.list(folder).unwrap_or_default().into_iter().map(move |name| (folder, name))
    });
    let warning = |(folder, name): (&str, String)| {
        let path = if folder.is_empty() { name.clone() } else { format!("{folder}/{name}") };
        if FileType::of(&path).is_some() || folders.contains(&path.as_str()) {
            return None;
        }
        let cause = match stray_file(files, &path, folder, &name) {
            Some(advice) => format!("this file is passed over; {advice}"),
            None => stray_folder(files, &path, folder, &folders)?,
        };
        Some(Place::start_of(files.label_of(&path)).warning(cause))
    };
    paths.filter_map(warning).take(PROBLEMS_PER_FILE).collect()
}

/// What to do with it.
fn stray_file(files: &PackFiles, path: &str, folder: &str, name: &str) -> Option<String> {
    if yaml_stem(name).is_some() {
        Some(advice_for_yaml(files, path))
    } else if name.strip_suffix(".txt").and_then(yaml_stem).is_some() {
        Some("take `.txt` off its name".into())
    } else {
        (folder != Sound::FOLDER && is_sound(name))
            .then(|| format!("move it to `{}/`", Sound::FOLDER))
    }
}

fn stray_folder(files: &PackFiles, path: &str, parent: &str, known: &[&str]) -> Option<String> {
    let hint =
        if parent.is_empty() { did_you_mean(path, known.iter().copied()) } else { String::new() };
    // Sounds elsewhere may be the artist's originals.
    let is_for_sounds = parent == Sound::FOLDER || hint.contains(Sound::FOLDER);
    let found =
        find(files, path, |name| yaml_stem(name).is_some() || (is_for_sounds && is_sound(name)))?;
    Some(match parent {
        _ if !hint.is_empty() => format!("this folder is passed over{hint}"),
        "" => {
            format!("this folder is passed over, with {found}; {}", advice_for_yaml(files, &found))
        }
        _ => format!(
            "this folder is passed over, with {found}; only the files directly in `{parent}/` are read"
        ),
    })
}

fn is_sound(name: &str) -> bool {
    Sound::stem(name).is_some_and(|stem| Sound::check_name(stem).is_ok())
}

/// The path of the nearest such file under `folder`.
fn find(files: &PackFiles, folder: &str, is_wanted: impl Fn(&str) -> bool) -> Option<String> {
    // Asking the disk about each image and sound would slow every load.
    let may_be_folder = |name: &str| !name.ends_with(".png") && Sound::stem(name).is_none();
    let (mut waiting, mut seen) = (VecDeque::from([folder.to_owned()]), 0);
    while let Some(folder) = waiting.pop_front() {
        let names = if may_be_folder(&folder) { files.list(&folder).ok() } else { None };
        for name in names.filter(|it| !it.contains(CACHE_TAG)).unwrap_or_default() {
            let path = format!("{folder}/{name}");
            seen += 1;
            if is_wanted(&name) {
                return Some(path);
            } else if seen == MOST_NAMES {
                return None;
            }
            waiting.push_back(path);
        }
    }
    None
}

/// Names each folder whose files have the most of this one's keys.
fn advice_for_yaml(files: &PackFiles, path: &str) -> String {
    let bytes = files.peek(path, MOST_BYTES).map(|(_, bytes)| bytes).unwrap_or_default();
    let root = yaml::parse(&path.into(), &bytes).ok();
    let entries = root.as_ref().map_or(&[][..], yaml::Node::entries);
    let fit =
        |file_type: FileType| entries.iter().filter(|it| file_type.key(&it.key).is_some()).count();
    let best = FileType::in_folders().map(fit).max();
    let fitting = FileType::in_folders().filter(|&it| Some(fit(it)) == best);
    let folders: Vec<String> = fitting.map(|it| format!("`{}/`", it.folder())).collect();
    format!("move it to {}{}", if folders.len() > 1 { "one of " } else { "" }, folders.join(", "))
}
