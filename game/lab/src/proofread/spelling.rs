//! Telling a slip of the hand from a new word.

/// Whether `written` is `known` but for case, punctuation, or a letter or two after the first.
/// Stricter than a hint for a word that is surely wrong: `mire` and `wing` are no slips for `fire` and `ring`.
pub fn is_slip(written: &str, known: &str) -> bool {
    // Nobody misspells a word this long, and comparing costs the product of the lengths.
    if written == known || written.len().max(known.len()) > 200 {
        return false;
    }
    // Most pairs differ here, and so cost no copy.
    if letters(written).next() != letters(known).next() {
        return false;
    }
    let (written, known): (String, String) = (letters(written).collect(), letters(known).collect());
    let allowed = match known.chars().count() {
        ..4 => 0,
        4..8 => 1,
        _ => 2,
    };
    let digits = |word: &str| word.matches(char::is_numeric).collect::<String>();
    digits(&written) == digits(&known) && strsim::damerau_levenshtein(&written, &known) <= allowed
}

fn letters(word: &str) -> impl Iterator<Item = char> {
    word.chars().filter(|it| it.is_alphanumeric()).flat_map(char::to_lowercase)
}
