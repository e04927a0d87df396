//! What a key's position is called before its label has been learnt.

const LABELS: [(&str, &str); 25] = [
    ("ArrowUp", "↑"),
    ("ArrowDown", "↓"),
    ("ArrowLeft", "←"),
    ("ArrowRight", "→"),
    ("Escape", "Esc"),
    ("PageUp", "PgUp"),
    ("PageDown", "PgDn"),
    ("Backspace", "Bksp"),
    ("CapsLock", "Caps"),
    ("Backquote", "`"),
    ("Backslash", "\\"),
    ("BracketLeft", "["),
    ("BracketRight", "]"),
    ("Comma", ","),
    ("Equal", "="),
    ("Minus", "-"),
    ("Period", "."),
    ("Quote", "'"),
    ("Semicolon", ";"),
    ("Slash", "/"),
    ("NumpadAdd", "Num+"),
    ("NumpadSubtract", "Num-"),
    ("NumpadMultiply", "Num*"),
    ("NumpadDivide", "Num/"),
    ("NumpadDecimal", "Num."),
];

/// The label on a US keyboard.
pub fn usual(key: &str) -> String {
    if let Some((_, label)) = LABELS.iter().find(|(it, _)| *it == key) {
        return (*label).to_owned();
    }
    let bare = key.strip_prefix("Key").or(key.strip_prefix("Digit")).unwrap_or(key);
    bare.replace("Numpad", "Num")
}

/// Digits are printed on their keys even where typing one takes Shift, as in France.
pub fn varies_with_layout(key: &str) -> bool {
    !key.starts_with("Digit") && !key.starts_with("Numpad")
}
