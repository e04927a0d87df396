//! Asking before a library's code runs.

use waydown_content::printable;
use waydown_host::{Loaded, Untrusted};
use waydown_scene::screens::question::Question;

use crate::context::{App, Nav};

/// The libraries that she has never answered about, but for those of packs that are off.
pub fn unanswered(loaded: &Loaded) -> impl Iterator<Item = &Untrusted> {
    let on = loaded.reports.iter().filter(|it| !it.is_off);
    on.filter_map(|it| it.untrusted.as_ref()).filter(|it| !it.is_declined)
}

pub fn ask(nav: &mut Nav, library: &Untrusted) {
    nav.open(question(library, "has native code", |_| {}, |_| {}));
}

/// Asks about each in turn, and calls `go_on` at the first yes.
pub fn ask_for_run(
    nav: &mut Nav,
    mut libraries: Vec<Untrusted>,
    go_on: impl Fn(&mut Nav) + Copy + 'static,
) {
    if let Some(library) = libraries.pop() {
        let next = move |nav: &mut Nav| ask_for_run(nav, libraries, go_on);
        nav.open(question(&library, "has native code, which this run seems to need", go_on, next));
    }
}

/// The first answer is no, so that a stray Enter runs nothing.
fn question(
    library: &Untrusted,
    news: &str,
    after_yes: impl FnOnce(&mut Nav) + 'static,
    after_no: impl FnOnce(&mut Nav) + 'static,
) -> Question<App> {
    let name = printable(&library.pack.file_name().unwrap_or_default().to_string_lossy());
    let paragraphs = [
        format!("The pack {name} {news}. Run it only if you trust its author."),
        library.meaning(),
        "After a no, the Packs screen can ask again.".to_owned(),
    ];
    let (declined, agreed) = (library.clone(), library.clone());
    Question::new("Run its native code?", paragraphs)
        .answer("Do not run it", move |nav: &mut Nav| {
            // If this cannot be stored, the next start only asks again.
            let _ = declined.decline(&nav.context.home);
            after_no(nav);
        })
        .answer("Run it", move |nav: &mut Nav| match agreed.agree(&nav.context.home) {
            Ok(()) => {
                nav.context.reload_installed_packs();
                after_yes(nav);
            }
            Err(cause) => nav.open(Question::complaint(
                "It is not being run",
                format!("Your answer could not be stored: {cause}. A pack that is named with --pack needs none."),
            )),
        })
}
