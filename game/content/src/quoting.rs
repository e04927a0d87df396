//! Variables that a text quotes, as `{gold}`.

/// Puts in the value of each `{name}` that `value_of` knows. `{{name}}` gives `{name}`, and all else
/// stays as it is.
pub fn with_values(text: &str, mut value_of: impl FnMut(&str) -> Option<i32>) -> String {
    let (mut done, mut rest) = (String::new(), text);
    while let Some((before, after)) = rest.split_once('{') {
        done += before;
        let is_of_name = |it: char| it.is_alphanumeric() || "-_".contains(it);
        let (name, tail) = after.split_at(after.find(|it| !is_of_name(it)).unwrap_or(after.len()));
        rest = match tail.strip_prefix('}').filter(|_| !name.is_empty()) {
            Some(tail) if done.ends_with('{') && tail.starts_with('}') => {
                done += name;
                tail
            }
            Some(tail) if let Some(value) = value_of(name) => {
                done += &value.to_string();
                tail
            }
            _ => {
                done.push('{');
                after
            }
        };
    }
    done + rest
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
