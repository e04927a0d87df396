//! `docs/command-reference.md`, from both programs' help.

use waydown_tests::Sandbox;

use super::{assert_current, code, heading, table};

const INTRODUCTION: &str = "\
# Command reference

Every command and option, as `-h` gives it. [Commands](commands.md) and [the lab](lab.md) say more.
";

struct Help {
    command: String,
    about: String,
    usage: String,
    /// Each argument and option, with its meaning.
    options: Vec<[String; 2]>,
}

/// The help of this command, and then of those under it.
fn helps(sandbox: &Sandbox, words: &[&str]) -> Vec<Help> {
    let output = sandbox.command(words[0], &words[1..]).arg("-h").output().unwrap();
    assert!(output.status.success(), "{words:?}");
    let text = String::from_utf8(output.stdout).unwrap().replace(".exe", "");
    let listed = |title: &str| {
        let lines = text.lines().skip_while(|it| *it != title).skip(1);
        let entries = lines.take_while(|it| !it.is_empty()).map(str::trim);
        Vec::from_iter(entries.map(|it| it.split_once("  ").unwrap_or((it, ""))))
    };
    let options = [listed("Arguments:"), listed("Options:")].concat().into_iter();
    let help = Help {
        command: words.join(" "),
        about: text.lines().next().unwrap().into(),
        usage: text.lines().find_map(|it| it.strip_prefix("Usage: ")).unwrap().into(),
        options: options
            .filter(|(name, _)| !["-h, --help", "-V, --version"].contains(name))
            .map(|(name, means)| [code([name]), means.trim().into()])
            .collect(),
    };
    let commands = listed("Commands:").into_iter().filter(|(name, _)| *name != "help");
    let below = commands.flat_map(|(name, _)| helps(sandbox, &[words, &[name]].concat()));
    [help].into_iter().chain(below).collect()
}

#[test]
fn the_command_reference_is_up_to_date() {
    let sandbox = Sandbox::default();
    let all = ["waydown", "waydown-editor"].into_iter().flat_map(|it| helps(&sandbox, &[it]));
    let all = Vec::from_iter(all);
    let takers = |option: &[String; 2]| {
        let takers = all.iter().filter(|it| it.options.contains(option));
        Vec::from_iter(takers.map(|it| it.command.trim_start_matches("waydown ")))
    };
    let (mut page, mut shared) = (INTRODUCTION.to_owned(), Vec::new());
    for Help { command, about, usage, options } in &all {
        let (own, common): (Vec<_>, Vec<_>) =
            options.iter().partition(|it| takers(it).len() == 1 || !it[0].starts_with("`-"));
        page += &heading(2, command, &format!("`{usage}`\n\n{about}."));
        page += &table(["Takes", "Means"], own.into_iter().cloned());
        if !common.is_empty() {
            let names = common.iter().map(|it| it[0].split(['`', ' ']).nth(1).unwrap());
            page += &format!("\n[Shared options](#shared-options): {}.\n", code(names));
        }
        for option in common {
            if !shared.contains(&option) {
                shared.push(option);
            }
        }
    }
    let rows = shared.into_iter().map(|it| [it[0].clone(), it[1].clone(), code(takers(it))]);
    page += &heading(2, "Shared options", "");
    page += &table(["Option", "Means", "For"], rows);
    assert_current("command-reference.md", &page);
}
