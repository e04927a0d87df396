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
    } else if complaint.contains("invalid indentation") {
        for_indentation(lines.last().map_or("", |line| line.trim_start()), complaint)
    } else if complaint.contains("mapping values are not allowed") {
        "; check the indentation, and put text that contains `: ` in quotes"
    } else {
        ""
    }
}

/// Inside brackets or quotes, YAML wants every line to the right of the key, the closing one too.
fn for_indentation(line: &str, complaint: &str) -> &'static str {
    if complaint.contains("quoted") {
        "; close the quotes, or indent the lines that they run over further than their key"
    } else if line.starts_with(']') {
        "; indent this closing `]` further than its key, or move it to the end of the line above"
    } else if line.starts_with('}') {
        "; indent this closing `}` further than its key, or move it to the end of the line above"
    } else {
        "; indent each line inside `[ ]` or `{ }` further than its key, or close a bracket that is open above"
    }
}
