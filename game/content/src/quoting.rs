//! Variables that a text quotes, as `{gold}`.

#[derive(Clone, Copy)]
pub enum TextPiece<'a> {
    Words(&'a str),
    /// The name between a pair of braces.
    Variable(&'a str),
}

/// Takes a text apart. `{name}` is a variable, `{{name}}` is the words `{name}`, and any other brace
/// is itself.
pub fn text_pieces(text: &str) -> Vec<TextPiece<'_>> {
    use TextPiece::{Variable, Words};
    let is_of_name = |it: char| it.is_alphanumeric() || "-_".contains(it);
    let mut parts = text.split('{');
    let (mut pieces, mut is_doubled) = (Vec::from_iter(parts.next().map(Words)), false);
    for part in parts {
        let (name, tail) = part.split_at(part.find(|it| !is_of_name(it)).unwrap_or(part.len()));
        pieces.extend(match tail.strip_prefix('}').filter(|_| !name.is_empty()) {
            Some(tail) if is_doubled && tail.starts_with('}') => [Words(name), Words(tail)],
            Some(tail) => [Variable(name), Words(tail)],
            None => [Words("{"), Words(part)],
        });
        is_doubled = part.is_empty();
    }
    pieces
}

/// Puts in the value of each `{name}` that `value_of` knows, and leaves the others as they are.
pub fn with_values(text: &str, mut value_of: impl FnMut(&str) -> Option<i32>) -> String {
    let mut filled = String::new();
    for piece in text_pieces(text) {
        match piece {
            TextPiece::Words(words) => filled += words,
            TextPiece::Variable(name) => match value_of(name) {
                Some(value) => filled += &value.to_string(),
                None => filled.extend(["{", name, "}"]),
            },
        }
    }
    filled
}

#[cfg(test)]
mod tests {
    use super::with_values;

    #[test]
    fn only_a_known_name_in_single_braces_is_replaced() {
        let quoted = |text| with_values(text, |name| (name == "gold").then_some(7));
        assert_eq!(quoted("{gold} and {gold}, é"), "7 and 7, é");
        assert_eq!(quoted("{{gold}} {{ {gold}"), "{gold} {{ 7");
        for text in ["{silver} {} { gold } {gold", "}{ %s \\n ${x} {0}"] {
            assert_eq!(quoted(text), text);
        }
    }
}
