//! A report's plots.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use egui::{Color32, RichText, Stroke, Ui};
use egui_plot::{Bar, BarChart, Line};
use waydown_lab::HealthAt;

use super::Findings;
use crate::ui::plots::{by_depth, fixed};
use crate::ui::theme;

/// For the commonest killers, in order. The rest share [`theme::MIST`].
const COLOURS: [Color32; 6] = [
    theme::RED,
    theme::GOLD,
    theme::CYAN,
    Color32::from_rgb(0xa4, 0xe0, 0x5c),
    Color32::from_rgb(0xbd, 0x97, 0xf2),
    Color32::from_rgb(0xd0, 0x8a, 0x3e),
];
/// The room that a plot's title and its key take.
const TITLES_HEIGHT: f32 = 76.0;

/// A click on the deaths of a depth chooses that.
pub fn show(ui: &mut Ui, findings: &Findings, depth: &mut Option<u32>) {
    deaths(ui, findings, ((ui.available_height() - TITLES_HEIGHT) * 0.52).max(80.0), depth);
    ui.columns_const(|[left, right]| {
        health(left, &findings.report.health);
        quiet_turns(right, findings);
    });
}

fn deaths(ui: &mut Ui, findings: &Findings, height: f32, chosen: &mut Option<u32>) {
    let mut by_killer: BTreeMap<&str, BTreeMap<u32, u32>> = BTreeMap::new();
    for death in &findings.report.deaths {
        *by_killer
            .entry(findings.killer(&death.killer))
            .or_default()
            .entry(death.depth)
            .or_default() += 1;
    }
    let mut killers: Vec<_> = by_killer.into_iter().collect();
    killers.sort_by_key(|(_, depths)| Reverse(depths.values().sum::<u32>()));
    ui.horizontal_wrapped(|ui| {
        ui.label("Deaths by depth and cause");
        for ((name, depths), colour) in killers.iter().zip(COLOURS) {
            ui.label(
                RichText::new(format!(
                    "■\u{a0}{}\u{a0}{}",
                    name.replace(' ', "\u{a0}"),
                    depths.values().sum::<u32>()
                ))
                .color(colour),
            );
        }
        if killers.len() > COLOURS.len() {
            ui.colored_label(
                theme::MIST,
                format!("■\u{a0}{}\u{a0}others", killers.len() - COLOURS.len()),
            );
        }
    });
    let mut heights = BTreeMap::<u32, u32>::new();
    let shown =
        by_depth("deaths", findings.depths).height(height).include_y(2.0).show(ui, |plot| {
            for (index, (name, depths)) in killers.iter().enumerate() {
                let colour = COLOURS.get(index).copied().unwrap_or(theme::MIST);
                let bar = |(&depth, &count): (&u32, &u32)| {
                    let below = heights.entry(depth).or_default();
                    *below += count;
                    let reached = findings.report.reached.get(&depth).copied().unwrap_or(0);
                    let words =
                        format!("{name}: {count} of the {reached} who came to depth {depth}");
                    Bar::new(depth.into(), count.into())
                        .base_offset((*below - count).into())
                        .width(0.7)
                        .fill(colour)
                        .stroke(Stroke::new(1.0, theme::NIGHT))
                        .name(words)
                };
                let chart = BarChart::new(*name, depths.iter().map(bar).collect());
                plot.bar_chart(chart.element_formatter(Box::new(|bar, _| bar.name.clone())));
            }
            plot.pointer_coordinate()
        });
    if let Some(point) = shown.inner.filter(|_| shown.response.clicked()) {
        *chosen = Some(point.x.round() as u32)
            .filter(|it| heights.contains_key(it) && Some(*it) != *chosen);
    }
}

fn health(ui: &mut Ui, all: &[HealthAt]) {
    type Reading = fn(&HealthAt) -> u8;
    let lines: [(&str, Color32, Reading); 2] =
        [("median", theme::GOLD, |it| it.median), ("worst tenth", theme::RED, |it| it.low)];
    ui.horizontal(|ui| {
        ui.label("Health, %");
        for (name, colour, _) in &lines {
            ui.colored_label(*colour, format!("■ {name}"));
        }
    });
    fixed("health").x_axis_label("Turn").include_y(100.0).show(ui, |plot| {
        for (name, colour, value) in lines {
            let points: Vec<[f64; 2]> =
                all.iter().map(|it| [it.turn.into(), value(it).into()]).collect();
            plot.line(Line::new(name, points).width(1.5).color(colour));
        }
    });
}

fn quiet_turns(ui: &mut Ui, findings: &Findings) {
    ui.label("Quiet turns, %")
        .on_hover_text("No foe that hunts her is in sight, and she acts on nothing");
    let shares = findings.report.pacing.iter();
    let bars = shares.map(|(&depth, it)| {
        Bar::new(depth.into(), (it.quiet_turns.rate() * 100.0).round()).width(0.7)
    });
    let chart = BarChart::new("Quiet turns", bars.collect()).color(theme::CYAN);
    by_depth("quiet", findings.depths).include_y(100.0).show(ui, |plot| plot.bar_chart(chart));
}
