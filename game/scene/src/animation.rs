//! Playing a frame table.

use waydown_content::{Animation, PlayMode, Sprite};

use crate::Millis;

/// One pass through its frames.
pub fn duration(animation: &Animation) -> Millis {
    animation.frames.iter().map(|&(_, ms)| Millis::from(ms)).sum()
}

/// When its blow lands: as the `hit` frame begins, or else halfway.
pub fn hit_time(animation: &Animation) -> Millis {
    let Some(hit) = animation.hit else { return duration(animation) / 2.0 };
    let before =
        if animation.reverse { &animation.frames[hit + 1..] } else { &animation.frames[..hit] };
    before.iter().map(|&(_, ms)| Millis::from(ms)).sum()
}

/// The cell that shows `elapsed` after `name` began, following `then` as far as it leads.
pub fn cell_at(sprite: &Sprite, name: &str, mut elapsed: Millis) -> u32 {
    let mut animation = sprite.animation(name);
    let mut begun: Vec<(&str, Millis)> = Vec::new();
    loop {
        let Some(next) = animation
            .then
            .as_ref()
            .filter(|_| animation.play == PlayMode::Once && elapsed >= duration(animation))
        else {
            return own_cell_at(animation, elapsed, false);
        };
        // For animations that follow one another in a ring, whole laps are skipped at once.
        if let Some(&(_, earlier)) = begun.iter().find(|(name, _)| *name == animation.name) {
            elapsed %= earlier - elapsed;
            begun.clear();
            continue;
        }
        begun.push((&animation.name, elapsed));
        elapsed -= duration(animation);
        animation = sprite.animation(next);
    }
}

/// As [`cell_at`], within one animation, which `backwards` turns round.
pub(crate) fn own_cell_at(animation: &Animation, elapsed: Millis, backwards: bool) -> u32 {
    let mut left = match animation.play {
        PlayMode::Cycle => elapsed.max(0.0) % duration(animation),
        PlayMode::Once => elapsed,
        PlayMode::First => 0.0,
    };
    let count = animation.frames.len();
    let frame = |step: usize| {
        animation.frames[if animation.reverse == backwards { step } else { count - 1 - step }]
    };
    let is_showing = |&(_, ms): &(u32, u32)| {
        left -= Millis::from(ms);
        left < 0.0
    };
    (0..count).map(frame).find(is_showing).unwrap_or(frame(count - 1)).0
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use waydown_content::{Id, Image, Sheet};

    use super::*;

    fn animation(name: &str, cells: &[u32], play: PlayMode, then: Option<&str>) -> Animation {
        let frames = cells.iter().map(|&cell| (cell, 10)).collect();
        Animation::with_defaults(name.into(), frames, play, then.map(Into::into))
    }

    /// The cells at 0, 10, 20 ... ms.
    fn played(animations: Vec<Animation>, name: &str) -> Vec<u32> {
        let sheet = Sheet { image: Arc::new(Image::new(16, 1)), cell_size: (1, 1) };
        let sprite =
            Sprite::with_defaults(Id::new("test", "it"), sheet.into(), animations, (0.0, 0.0));
        (0..7).map(|step| cell_at(&sprite, name, f64::from(step) * 10.0)).collect()
    }

    #[test]
    fn the_four_ways_to_play() {
        let idle = animation("idle", &[8, 9], PlayMode::Cycle, None);
        let play =
            |play, then| played(vec![animation("it", &[1, 2, 3], play, then), idle.clone()], "it");
        assert_eq!(play(PlayMode::Cycle, None), [1, 2, 3, 1, 2, 3, 1]);
        assert_eq!(play(PlayMode::Once, None), [1, 2, 3, 3, 3, 3, 3]);
        assert_eq!(play(PlayMode::First, None), [1; 7]);
        assert_eq!(play(PlayMode::Once, Some("idle")), [1, 2, 3, 8, 9, 8, 9]);
    }

    #[test]
    fn any_way_runs_in_reverse_and_so_does_its_hit() {
        let reversed = |play| Animation {
            reverse: true,
            hit: Some(0),
            ..animation("it", &[1, 2, 3], play, None)
        };
        assert_eq!(played(vec![reversed(PlayMode::Cycle)], "it"), [3, 2, 1, 3, 2, 1, 3]);
        assert_eq!(played(vec![reversed(PlayMode::Once)], "it"), [3, 2, 1, 1, 1, 1, 1]);
        assert_eq!(hit_time(&reversed(PlayMode::Once)), 20.0);
    }

    #[test]
    fn a_missing_animation_falls_back_to_idle_and_then_to_the_first() {
        let (first, idle) = (
            animation("first", &[1], PlayMode::Cycle, None),
            animation("idle", &[2], PlayMode::Cycle, None),
        );
        assert_eq!(played(vec![first.clone(), idle], "hurt"), [2; 7]);
        assert_eq!(played(vec![first], "hurt"), [1; 7]);
    }

    #[test]
    fn animations_may_follow_one_another_in_a_ring() {
        let ring = vec![
            animation("a", &[1], PlayMode::Once, Some("b")),
            animation("b", &[2], PlayMode::Once, Some("a")),
        ];
        assert_eq!(played(ring, "a"), [1, 2, 1, 2, 1, 2, 1]);
    }
}
