//! What all of the editor's plots share.

use egui_plot::{GridMark, Plot};

/// One that starts at 0, and cannot be moved.
pub fn fixed(name: &str) -> Plot<'static> {
    let plot = Plot::new(name.to_owned()).include_y(0.0).show_grid([false, true]);
    plot.allow_drag(false).allow_zoom(false).allow_scroll(false).allow_boxed_zoom(false)
}

pub fn by_depth(name: &str, depths: u32) -> Plot<'static> {
    // egui labels only the grid lines whose step is large, so each is given a large one.
    let step_size = f64::from(depths.max(1));
    let lines = move |_| (1..=depths).map(|it| GridMark { value: it.into(), step_size }).collect();
    fixed(name).x_axis_label("Depth").include_x(0.5).include_x(step_size + 0.5).x_grid_spacer(lines)
}
