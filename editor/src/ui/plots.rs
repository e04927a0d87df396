//! What all of the editor's plots share.

use egui_plot::{GridInput, GridMark, Plot};

/// One that starts at 0, and cannot be moved.
pub fn fixed(name: &str) -> Plot<'static> {
    let plot = Plot::new(name.to_owned()).include_y(0.0).show_grid([false, true]);
    let plot = plot.x_grid_spacer(round_marks).y_grid_spacer(round_marks);
    plot.allow_drag(false).allow_zoom(false).allow_scroll(false).allow_boxed_zoom(false)
}

pub fn by_depth(name: &str, depths: u32) -> Plot<'static> {
    let last = f64::from(depths.max(1));
    let plot = fixed(name).x_axis_label("Depth").include_x(0.5).include_x(last + 0.5);
    plot.x_grid_spacer(move |_| labelled((1..=depths).map(f64::from), last))
}

/// A few round, whole numbers from 0 up.
fn round_marks(GridInput { bounds: (_, most), .. }: GridInput) -> Vec<GridMark> {
    let least = (most / 5.0).max(1.0);
    let power = 10_f64.powf(least.log10().floor());
    let step = [1.0, 2.0, 5.0]
        .map(|it| it * power)
        .into_iter()
        .find(|&it| it >= least)
        .unwrap_or(10.0 * power);
    labelled((0..=5).map(|it| f64::from(it) * step).filter(|&it| it <= most), most)
}

/// egui labels only the marks whose step is large, so each is given the whole axis as its step.
fn labelled(values: impl Iterator<Item = f64>, step_size: f64) -> Vec<GridMark> {
    values.map(|value| GridMark { value, step_size }).collect()
}
