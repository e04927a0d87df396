//! The dialogs that are only a text and some buttons.
//!
//! Each gives `None` until it is answered, and then the result of acting on the answer.

use std::path::Path;

use egui::Context;

use crate::document::{Document, EditError};
use crate::model::project::Project;
use crate::model::resized::Renumbering;
use crate::ui::modal::ask;
use crate::ui::panel::{Request, Requiring};

const UNSAVED_LISTED: usize = 12;

type Answered = Option<Result<(), EditError>>;

pub fn recover(context: &Context, document: &mut Document) -> Answered {
    let text = "When the editor last stopped, this pack had edits that were not saved.";
    let answers = ["Recover them", "Discard them"];
    Some(match ask(context, ("Recover unsaved edits?", text), &answers, false)? {
        0 => document.recover(),
        _ => document.discard_recovery(),
    })
}

pub fn resolve_conflict(context: &Context, document: &mut Document, path: &str) -> Answered {
    let text = format!("{path} was changed outside the editor, and it has unsaved edits here too.");
    let answers = ["Keep my edits", "Take the one on disk"];
    let answer = ask(context, ("Which version?", &text), &answers, false)?;
    Some(document.resolve_conflict(path, answer == 0))
}

pub fn trust(context: &Context, project: &mut Project) -> Answered {
    let checked = &project.checker.latest;
    let paragraphs = checked.untrusted.iter().map(|it| {
        let rebuilds =
            match checked.library.as_ref() == Some(&it.library) && checked.built.is_none() {
                true => " It also holds for each rebuild while the pack is open here.",
                false => "",
            };
        format!("{} is native code. {}{rebuilds}\n\n", it.library.display(), it.meaning())
    });
    let advice =
        "Run it only if you trust its author. Without it, the pack can be edited but not played.";
    let text = &(paragraphs.collect::<String>() + advice);
    Some(
        match ask(context, ("Run this pack's native code?", text), &["Run it", "Not now"], true)? {
            0 => project.trust_native_code(),
            _ => Ok(()),
        },
    )
}

pub fn require(context: &Context, project: &mut Project, edit: &Requiring) -> Answered {
    let text = format!(
        "This level has things from {}, which this pack does not require. If it keeps them, whoever plays it needs those packs too.",
        edit.packs.join(", ")
    );
    let answers = ["Leave them out", "Keep and require them", "Cancel"];
    Some(match ask(context, ("Keep other packs' things?", &text), &answers, true)? {
        0 => project.set(&edit.path, &edit.without),
        1 => project.set(&edit.path, &edit.with),
        _ => Ok(()),
    })
}

pub fn renumber(context: &Context, document: &mut Document, edit: &Renumbering) -> Answered {
    let text = format!(
        "The image of {} has changed its size, so the cells that it names now show other pictures.",
        edit.path
    );
    let answers = ["Keep the pictures", "Keep the numbers"];
    Some(match ask(context, ("Renumber its cells?", &text), &answers, false)? {
        0 => document.set(&edit.path, &edit.table),
        _ => Ok(()),
    })
}

pub fn save_before_closing(
    context: &Context,
    project: &mut Project,
    quits: bool,
    requests: &mut Vec<Request>,
) -> Answered {
    let text = unsaved_list(&project.document.unsaved());
    let answers = ["Save and close", "Discard edits", "Cancel"];
    let ready = match ask(context, ("Save before closing?", &text), &answers, true)? {
        0 => project.save().map(drop),
        1 => Ok(()),
        _ => return Some(Ok(())),
    };
    Some(ready.map(|()| requests.push(Request::CloseWithoutAsking { quits })))
}

fn unsaved_list(paths: &[String]) -> String {
    let (listed, rest) = paths.split_at(paths.len().min(UNSAVED_LISTED));
    let more = if rest.is_empty() { String::new() } else { format!(" and {} more", rest.len()) };
    format!("Not saved yet: {}{more}.", listed.join(", "))
}

pub fn export_anyway(
    context: &Context,
    (path, breaks): (&Path, &[String]),
    requests: &mut Vec<Request>,
) -> Answered {
    const LISTED: usize = 8;
    let mut lines: Vec<String> = breaks.iter().take(LISTED).map(|it| format!("• {it}")).collect();
    lines.extend((breaks.len() > LISTED).then(|| format!("and {} more", breaks.len() - LISTED)));
    let text = format!("For saved runs and packs that have the last export:\n{}", lines.join("\n"));
    let answer =
        ask(context, ("This release breaks something", &text), &["Export anyway", "Cancel"], true)?;
    requests.extend((answer == 0).then(|| Request::ExportAnyway(path.to_owned())));
    Some(Ok(()))
}
