//! The files that are written for a new pack.

pub type Files = Vec<(String, Vec<u8>)>;

/// JSON's strings are also YAML's and TOML's.
pub fn quoted(text: &str) -> String {
    serde_json::json!(text).to_string()
}
