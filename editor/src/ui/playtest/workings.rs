//! Beside a playtest: the signals that are on, and each signal, variable and trigger as it happens.

use egui::{Label, RichText, ScrollArea, Ui};
use waydown_rules::{Event, Game, Happening};
use waydown_scene::LiveRun;

use crate::ui::theme;
use crate::ui::widgets::bold;

pub fn show(ui: &mut Ui, run: &LiveRun) {
    let world = run.game.world();
    let heading = |ui: &mut Ui, text| _ = ui.label(bold(text));
    ui.add_space(6.0);
    heading(ui, "Signals that are on");
    let on: Vec<&str> = world.signals.iter().map(String::as_str).collect();
    ui.add(
        Label::new(if on.is_empty() { RichText::new("None").weak() } else { on.join(", ").into() })
            .wrap(),
    );
    heading(ui, "As it happens");
    ScrollArea::vertical().id_salt("workings").auto_shrink(false).stick_to_bottom(true).show(
        ui,
        |ui| {
            for line in run.workings.iter().filter_map(|it| line(&run.game, it)) {
                ui.add(Label::new(line).wrap());
            }
        },
    );
}

fn line(game: &Game, event: &Event) -> Option<RichText> {
    let (text, colour) = match &event.what {
        Happening::Trigger { trigger, .. } => (format!("{} fires", trigger.name()), theme::WHITE),
        Happening::Signal { signal, on, .. } => {
            (format!("{signal} turns {}", if *on { "on" } else { "off" }), theme::GOLD)
        }
        Happening::Variable { target, name, value, .. } => {
            let holder =
                target.and_then(|id| game.world().thing(id)).map(|it| format!("{}'s ", it.name()));
            (format!("{}{name} becomes {value}", holder.unwrap_or_default()), theme::CYAN)
        }
        _ => return None,
    };
    Some(RichText::new(format!("{}  {text}", event.turn)).color(colour))
}
