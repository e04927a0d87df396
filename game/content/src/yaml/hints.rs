//! Advice for slips that a parser can only describe in its own words.

/// "; do this" for a syntax error on `line`, counted from 1, or nothing.
pub fn for_syntax_error(text: &str, line: u32, complaint: &str) -> &'static str {
    // A parser often notices only on the line after the slip.
    let lines: Vec<&str> =
        text.lines().take(line as usize).skip((line as usize).saturating_sub(2)).collect();
    let any = |has_slip: fn(&str) -> bool| lines.iter().any(|line| has_slip(line));
    if any(|line| line.contains('\u{a0}')) {
        "; there is a no-break space here or on the line above, where YAML needs a plain one"
    } else if any(|line| line.trim_start_matches(' ').starts_with('\t')) {
        "; indent with spaces, not tabs"
    } else if any(|line| line.contains(": #") && line.contains('{')) {
        "; `#` starts a comment, so put a colour in quotes"
    } else if any(|line| line.contains(": >=")) {
        "; put a version range in quotes"
    } else if any(
        |line| matches!(line.trim_start().as_bytes(), [key, b':', ..] if key.is_ascii_punctuation()),
    ) {
        "; put a legend's key in quotes if it is punctuation"
    } else if complaint.contains("mapping values are not allowed") {
        "; check the indentation, and put text that contains `: ` in quotes"
    } else {
        ""
    }
}
