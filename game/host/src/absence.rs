//! Saying why a pack that is needed did not load.

use std::collections::BTreeMap;
use std::sync::Arc;

use waydown_content::Problem;

use crate::found::Found;

/// What loading showed of each pack that was tried, by its place among those that were found.
pub type Tried = BTreeMap<usize, Vec<Problem>>;

/// A clause such as "which is turned off", or `None` if there is no trace of a fault.
pub fn why_absent(
    id: &str,
    found: &[Arc<Found>],
    tried: &Tried,
    would_do: impl Fn(&Found) -> bool,
) -> Option<String> {
    let mut traces: Vec<_> =
        found.iter().enumerate().filter(|(_, it)| it.may_be(id) && would_do(it)).collect();
    // The newest that is surely this pack comes first.
    traces.sort_by_key(|(_, it)| std::cmp::Reverse(it.manifest().map(|it| &it.version)));
    traces.into_iter().find_map(|(place, pack)| {
        let problems = tried.get(&place).cloned().unwrap_or_else(|| pack.problems());
        let cause = match (&pack.untrusted, problems.iter().find(|it| it.is_error())) {
            (Some(it), _) => {
                format!("whose native code you have not agreed to run ({})", it.advice())
            }
            (None, Some(error)) => format!("which could not be loaded ({})", in_brief(error)),
            (None, None) if pack.is_off => "which is turned off".to_owned(),
            (None, None) => return None,
        };
        Some(match pack.id() {
            Some(_) => cause,
            None => format!("which may be {}, {cause}", pack.path.display()),
        })
    })
}

/// Along a chain of requirements, each message would otherwise hold all those before it.
fn in_brief(Problem { place, cause, .. }: &Problem) -> String {
    const LONGEST: usize = 300;
    let end = cause.floor_char_boundary(LONGEST);
    let cut = if end < cause.len() { "…" } else { "" };
    format!("{}:{}:{}: {}{cut}", place.file, place.line, place.column, &cause[..end])
}
