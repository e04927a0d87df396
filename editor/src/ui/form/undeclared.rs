//! Keys that no form knows, such as the parameters of a plugin that is not installed.

use egui::Ui;
use waydown_content::Key;

use crate::document::Yaml;
use crate::ui::widgets::icon_button;

/// Lists the keys that are neither `known` nor edited `elsewhere`, each with a button to remove it.
pub fn undeclared(ui: &mut Ui, known: &[Key], elsewhere: &[&str], map: &Yaml) -> Option<Yaml> {
    let unknown = map.entries().iter().filter(|(key, _)| {
        !elsewhere.contains(&key.as_str()) && known.iter().all(|it| it.name != *key)
    });
    let removed = unknown.take(50).filter(|(key, value)| {
        ui.horizontal(|ui| {
            ui.weak(format!(
                "{key}: {}",
                value
                    .items()
                    .iter()
                    .take(4)
                    .map(|it| it.text().unwrap_or("…"))
                    .collect::<Vec<_>>()
                    .join(", ")
            ))
            .on_hover_text("This is kept as it is.");
            icon_button(ui, "×", &format!("Remove {key}")).clicked()
        })
        .inner
    });
    removed.last().map(|(key, _)| map.clone().with(key, Yaml::Null))
}
