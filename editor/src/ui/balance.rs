//! The Balance panel: this monster against the hero at each depth, beside the others there.

use egui::{Label, RichText, Ui};
use egui_plot::{Line, Points};
use waydown_content::Id;
use waydown_lab::Cost;

use super::panel::{MeasuredWith, PanelContext};
use super::plots::by_depth;
use super::theme;
use super::widgets::progress;
use crate::model::balancer::{Balance, Balancer};

pub struct BalancePanel {
    balancer: Balancer,
    measured: Option<MeasuredWith>,
}

impl BalancePanel {
    pub fn new(panel: &PanelContext) -> Self {
        Self { balancer: Balancer::new(&panel.project.jobs), measured: None }
    }

    pub fn show(&mut self, ui: &mut Ui, panel: &PanelContext, monster: &Id) {
        let checked = panel.checked;
        if checked.is_playable && self.measured.replace(panel.measured_with()) != self.measured {
            self.balancer.ask(checked.registry.clone(), panel.start(), monster.clone());
        }
        self.balancer.update();
        let (balance, kind) = (&self.balancer.latest, checked.registry.catalog.kinds.get(monster));
        let name = kind.map_or(monster.name(), |it| &it.name);
        let first_depth = kind.and_then(|it| it.rarity).map_or(1, |it| it.depths.low as u32);
        let nearest = balance.own.range(..=first_depth).next_back();
        let is_measuring = self.balancer.progress().is_some();
        match nearest {
            _ if !checked.is_playable => {
                ui.colored_label(theme::RED, "The pack has errors, so nothing is measured.")
            }
            Some((depth, cost))
                if is_measuring
                    && (balance.question != self.balancer.asked || !balance.is_typical) =>
            {
                ui.weak(format!("Measuring again… {}", verdict(*depth, cost)))
            }
            Some((depth, cost)) => ui.label(verdict(*depth, cost)),
            None if is_measuring => ui.label("Measuring…"),
            None => ui.label("Nothing can fight it."),
        };
        let row = ui.horizontal(|ui| {
            let cancels = self.balancer.progress().is_some_and(|it| progress(ui, "", it));
            ui.add(Label::new(RichText::new(method(balance)).weak()).truncate());
            cancels
        });
        ui.columns_const(|[left, right]| {
            plot(left, "Health that she loses, %", balance, name, |it| it.toll * 100.0);
            plot(right, "Fights that she loses, %", balance, name, |it| it.deaths * 100.0);
        });
        if row.inner {
            self.balancer.cancel();
        }
    }
}

fn verdict(depth: u32, Cost { toll, deaths, turns }: &Cost) -> String {
    format!(
        "At depth {depth}, a fight takes {turns:.0} turns, costs her {:.0}% of her health, and kills her {:.0}% of the time.",
        toll * 100.0,
        deaths * 100.0
    )
}

fn method(Balance { is_typical, fights, .. }: &Balance) -> String {
    if !is_typical {
        return "These are rough, until the bot has played the campaign as it now is.".to_owned();
    }
    format!(
        "{fights} fights at each depth, with the careful bot as it typically arrives. Grey dots are the other monsters there."
    )
}

fn plot(ui: &mut Ui, title: &str, balance: &Balance, name: &str, value: fn(&Cost) -> f64) {
    ui.label(title);
    let own: Vec<[f64; 2]> =
        balance.own.iter().map(|(depth, it)| [f64::from(*depth), value(it)]).collect();
    by_depth(title, own.len() as u32).include_y(10.0).show(ui, |plot| {
        for (depth, rivals) in &balance.rivals {
            for (rival, cost) in rivals {
                plot.points(
                    Points::new(rival, [f64::from(*depth), value(cost)])
                        .radius(2.5)
                        .color(theme::MIST),
                );
            }
        }
        plot.line(Line::new(name, own.clone()).width(2.0).color(theme::GOLD));
        plot.points(Points::new(name, own).radius(4.0).color(theme::GOLD));
    });
}
