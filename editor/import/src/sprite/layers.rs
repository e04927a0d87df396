//! Which layers of a native file show, and how each is blended.

use aseprite_loader::binary::blend_mode::BlendMode;
use aseprite_loader::binary::chunks::layer::{LayerChunk, LayerType};
use aseprite_loader::binary::header::Header;

use crate::error::at_most;
use crate::notes::shortened;
use crate::{Cause, Notes, limits};

// A layer's flags are declared here, because the values in `aseprite-loader` overlap.
const VISIBLE: u16 = 1;
const BACKGROUND: u16 = 8;
const REFERENCE: u16 = 64;
// The header's flags.
const LAYERS_HAVE_OPACITY: u32 = 1;
const GROUPS_ARE_COMPOSED: u32 = 2;

/// How a layer or a group that shows is drawn.
#[derive(Clone, Copy)]
pub struct Look {
    pub opacity: u8,
    pub mode: BlendMode,
    pub is_background: bool,
    /// The index of the group that it is drawn into, if the file composes its groups apart.
    pub group: Option<usize>,
    /// Its place from the bottom, among all that share its `group`. A z-index is added to this.
    pub order: i32,
}

struct OpenGroup {
    index: usize,
    shows: bool,
    children: i32,
}

/// One for each layer, and `None` for one that does not show.
pub fn looks(
    header: &Header,
    layers: &[LayerChunk],
    notes: &mut Notes,
) -> Result<Vec<Option<Look>>, Cause> {
    let composes = header.flags & GROUPS_ARE_COMPOSED != 0;
    let (mut looks, mut open, mut outermost) = (Vec::new(), Vec::<OpenGroup>::new(), 0);
    for (index, layer) in layers.iter().enumerate() {
        open.truncate(layer.child_level.into());
        let (flags, is_group) = (layer.flags.bits(), layer.layer_type == LayerType::Group);
        let shows = open.last().is_none_or(|group| group.shows) && shows(layer, notes)?;
        let (group, count) = match open.last_mut() {
            Some(group) if composes => (Some(group.index), &mut group.children),
            _ => (None, &mut outermost),
        };
        *count += 1;
        let is_background = flags & BACKGROUND != 0;
        let blends = !is_background && (composes || !is_group);
        let has_opacity = blends && header.flags & LAYERS_HAVE_OPACITY != 0;
        let opacity = if has_opacity { layer.opacity } else { 255 };
        let mode = if blends { layer.blend_mode } else { BlendMode::Normal };
        if shows && matches!(mode, BlendMode::Unknown(_)) {
            notes.add(format!(
                "the {} has an unknown blend mode, and is drawn as normal",
                title(layer)
            ));
        }
        looks.push(shows.then_some(Look { opacity, mode, is_background, group, order: *count }));
        if is_group {
            open.push(OpenGroup { index, shows, children: 0 });
            at_most(open.len() as u64, limits::GROUP_DEPTH as u64, "groups inside one another")?;
        }
    }
    Ok(looks)
}

fn title(layer: &LayerChunk) -> String {
    let noun = if layer.layer_type == LayerType::Group { "group" } else { "layer" };
    format!("{noun} `{}`", shortened(layer.name))
}

/// Whether a layer shows, given that its groups do.
fn shows(layer: &LayerChunk, notes: &mut Notes) -> Result<bool, Cause> {
    let flags = layer.flags.bits();
    match layer.layer_type {
        _ if flags & REFERENCE != 0 => {
            notes.add(format!("the reference {} is left out", title(layer)))
        }
        _ if flags & VISIBLE == 0 => notes.add(format!("the hidden {} is left out", title(layer))),

        LayerType::Unknown(_) => {
            return Err(Cause::DamagedSprite(format!(
                "the {} is of an unknown type",
                title(layer)
            )));
        }
        _ => return Ok(true),
    }
    Ok(false)
}
