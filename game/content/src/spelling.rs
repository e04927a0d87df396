//! Suggesting the name that a misspelt one was meant to be.

/// What people write, and the word that the game has for it.
const SYNONYMS: [(&str, &str); 4] =
    [("then", "do"), ("else", "otherwise"), ("player", "hero"), ("self", "me")];

/// "; did you mean `x`?" for the nearest of `known`, or nothing if none is near.
pub fn did_you_mean<'a>(written: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    // Nobody misspells a name into this many bytes, and comparing costs its length for each candidate.
    if written.len() > 200 {
        return String::new();
    }
    let written = written.to_lowercase();
    let scored = known.into_iter().filter(|it| !it.is_empty()).map(|name| {
        if SYNONYMS.contains(&(&written, name)) {
            return (1.0, name);
        }
        let lower = name.to_lowercase();
        let is_part = written.len() >= 4
            && lower.len() >= 4
            && (lower.contains(&written) || written.contains(&lower));
        (
            strsim::normalized_damerau_levenshtein(&written, &lower).max(if is_part {
                0.5
            } else {
                0.0
            }),
            name,
        )
    });
    let nearest = scored
        .filter(|(score, _)| *score >= 0.5)
        .reduce(|best, next| if next.0 > best.0 { next } else { best });
    nearest.map(|(_, name)| format!("; did you mean `{name}`?")).unwrap_or_default()
}
