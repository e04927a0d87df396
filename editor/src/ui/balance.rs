//! The Balance panel: this monster against the hero at each depth, beside the others there.

use egui::{Color32, Ui};
use egui_plot::{GridMark, Line, Plot, Points};
use waydown_content::Id;

use super::panel::PanelContext;
use super::theme;
use crate::model::balancer::{Balance, Balancer, Reading};

const RIVAL: Color32 = Color32::from_rgb(0x94, 0x92, 0xab);

pub struct BalancePanel {
    balancer: Balancer,
    /// The generation of the check that was last measured.
    generation: Option<u64>,
}

impl BalancePanel {
    pub fn new(context: &egui::Context) -> Self {
        let context = context.clone();
        Self { balancer: Balancer::start(move || context.request_repaint()), generation: None }
    }

    pub fn show(&mut self, ui: &mut Ui, panel: &PanelContext, monster: &Id) {
        let checked = panel.checked;
        if checked.is_playable
            && self.generation.replace(checked.generation) != Some(checked.generation)
        {
            self.balancer.ask(checked.registry.clone(), panel.campaign(), monster.clone());
        }
        self.balancer.update();
        let (balance, kind) = (&self.balancer.latest, checked.registry.catalog.kinds.get(monster));
        let name = kind.map_or(monster.name(), |it| &it.name);
        let first_depth = kind.and_then(|it| it.rarity).map_or(1, |it| it.depths.low as u32);
        let nearest = balance.own.range(..=first_depth).next_back();
        let is_measuring = !(balance.is_finished && balance.question == self.balancer.asked);
        match nearest {
            _ if !checked.is_playable => {
                ui.colored_label(theme::RED, "The pack has errors, so nothing is measured.")
            }
            Some((depth, reading)) if balance.question != self.balancer.asked => {
                ui.weak(format!("Measuring again… {}", verdict(*depth, reading)))
            }
            Some((depth, reading)) => ui.label(verdict(*depth, reading)),
            None if is_measuring => ui.label("Measuring…"),
            None => ui.label("Nothing can fight it."),
        };
        ui.weak(method(balance));
        ui.columns_const(|[left, right]| {
            plot(left, "Health that she loses, %", balance, name, |it| it.toll * 100.0);
            plot(right, "Fights that she loses, %", balance, name, |it| it.deaths * 100.0);
        });
    }
}

fn verdict(depth: u32, Reading { toll, deaths, turns }: &Reading) -> String {
    format!(
        "At depth {depth}, a fight takes {turns:.0} turns, costs her {:.0}% of her health, and kills her {:.0}% of the time.",
        toll * 100.0,
        deaths * 100.0
    )
}

fn method(Balance { is_typical, fights, .. }: &Balance) -> String {
    if !is_typical {
        return "This is the hero as she starts, while the bot plays the campaign…".to_owned();
    }
    format!(
        "{fights} fights at each depth, with the careful bot as it typically arrives. Grey dots are the other monsters there."
    )
}

fn plot(ui: &mut Ui, title: &str, balance: &Balance, name: &str, value: fn(&Reading) -> f64) {
    ui.label(title);
    let own: Vec<[f64; 2]> =
        balance.own.iter().map(|(depth, it)| [f64::from(*depth), value(it)]).collect();
    let plot = Plot::new(title)
        .x_axis_label("Depth")
        .include_x(0.5)
        .include_x(own.len() as f64 + 0.5)
        .include_y(0.0)
        .include_y(10.0);
    let plot = plot.allow_drag(false).allow_zoom(false).allow_scroll(false).allow_boxed_zoom(false);
    // egui labels only the grid lines whose step is large, so each is given a large one.
    let (depths, step_size) = (own.len() as u32, own.len().max(1) as f64);
    let lines = |_| (1..=depths).map(|it| GridMark { value: it.into(), step_size }).collect();
    plot.x_grid_spacer(lines).show_grid([false, true]).show(ui, |plot| {
        for (depth, rivals) in &balance.rivals {
            for (rival, reading) in rivals {
                plot.points(
                    Points::new(rival, [f64::from(*depth), value(reading)])
                        .radius(2.5)
                        .color(RIVAL),
                );
            }
        }
        plot.line(Line::new(name, own.clone()).width(2.0).color(theme::GOLD));
        plot.points(Points::new(name, own).radius(4.0).color(theme::GOLD));
    });
}
