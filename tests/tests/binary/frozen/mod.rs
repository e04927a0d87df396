//! What was made with a released format still works. If one of these fails, mend the game.

mod version1;
mod version2;

use std::fs;
use std::path::Path;

use serde_json::Value;
use waydown_tests::Sandbox;

/// Gives Cargo's manifests their names back.
fn thaw(from: &Path, sandbox: &Sandbox, to: &str) {
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let name = entry.file_name().into_string().unwrap().replace("manifest.toml", "Cargo.toml");
        if entry.path().is_dir() {
            thaw(&entry.path(), sandbox, &format!("{to}/{name}"));
        } else {
            sandbox.write(&format!("{to}/{name}"), fs::read(entry.path()).unwrap());
        }
    }
}

/// Whether `now` has all that `then` had. Maps may have gained keys, and lists items.
fn still_has(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => {
            then.iter().all(|(key, old)| now.get(key).is_some_and(|new| still_has(new, old)))
        }
        (Value::Array(now), Value::Array(then)) if then.iter().any(Value::is_object) => {
            then.iter().all(|old| now.iter().any(|new| still_has(new, old)))
        }
        _ => now == then || (now.is_array() && then.as_array().is_some_and(Vec::is_empty)),
    }
}

fn assert_still_has(now: &Value, then: &Value) {
    for (key, old) in then.as_object().unwrap() {
        let parts = old.as_array().filter(|it| it.iter().any(Value::is_object));
        let parts = parts.map(|it| it.iter().map(|it| Value::from([it.clone()])).collect());
        for part in parts.unwrap_or(vec![old.clone()]) {
            assert!(still_has(&now[key], &part), "`{key}` no longer has {part}");
        }
    }
}
