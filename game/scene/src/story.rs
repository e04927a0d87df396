//! A run's story, in words.

use waydown_content::Outcome;
use waydown_rules::Story;
use waydown_rules::story::{Deed, Wound};

/// Of a longer list, the rest are only counted.
const MOST_NAMED: usize = 12;

fn list(deeds: &[Deed]) -> String {
    let mut names: Vec<String> = deeds.iter().take(MOST_NAMED).map(|it| it.name.clone()).collect();
    if deeds.len() > MOST_NAMED {
        names.push(format!("{} more", deeds.len() - MOST_NAMED));
    }
    match names.split_last() {
        Some((last, [])) => last.clone(),
        Some((last, rest)) => format!("{} and {last}", rest.join(", ")),
        None => String::new(),
    }
}

fn cause(wound: &Wound) -> &str {
    wound.culprit.as_deref().unwrap_or(&wound.kind)
}

/// A sentence for each part that there is something to tell of.
pub fn tell(story: &Story, hero: &str, outcome: Outcome) -> Vec<String> {
    let way =
        (story.levels.len() > 1).then(|| format!("{hero} went through {}.", list(&story.levels)));
    let gains =
        (!story.gains.is_empty()).then(|| format!("Won on the way: {}.", list(&story.gains)));
    let foes = if story.kills == 1 { "1 foe".to_owned() } else { format!("{} foes", story.kills) };
    let kills = match &story.victories[..] {
        [] => (story.kills > 0).then(|| format!("{foes} fell.")),
        victories => Some(format!("{foes} fell, and {} went down.", list(victories))),
    };
    // The wound just before the last is part of the same death.
    let is_apart = |it: &&Wound| {
        let last = story.last_wound.as_ref().filter(|_| outcome == Outcome::Dead);
        last.is_none_or(|last| (last.depth, cause(last)) != (it.depth, cause(it)))
    };
    let call = story.closest_call.as_ref().filter(is_apart).map(|it| {
        format!("The closest call: {} left {} health, on depth {}.", cause(it), it.health, it.depth)
    });
    [way, gains, kills, call].into_iter().flatten().collect()
}
