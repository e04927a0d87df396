//! What has become of a saved run.

use waydown_content::Outcome;
use waydown_rules::Tone;
use waydown_saves::Listing;

pub fn of(run: &Listing) -> (String, Tone) {
    let Ok(summary) = &run.summary else { return ("Unreadable".to_owned(), Tone::Bad) };
    match summary.outcome {
        Outcome::Playing => ("Under way".to_owned(), Tone::Story),
        Outcome::Won => ("Won".to_owned(), Tone::Good),
        Outcome::Dead => (format!("Fell to {}", summary.last_harm), Tone::Bad),
    }
}

/// One that cannot be read counts, so that Continue says what is wrong with it.
pub fn is_unfinished(run: &Listing) -> bool {
    !run.summary.as_ref().is_ok_and(|it| it.outcome != Outcome::Playing)
}
