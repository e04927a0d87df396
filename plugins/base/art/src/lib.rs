//! The colours that all of Waydown's art shares, as `0xRRGGBB`. The editor offers them too.

pub const OUTLINE: u32 = 0x14101f;

/// Each with the letter that stands for it in a drawing.
#[rustfmt::skip]
pub const SHARED: [(char, u32); 22] = [
    ('d', 0x2a2440), ('s', 0x423c5a), ('m', 0x635f7e), ('l', 0x9492ab), ('w', 0xf4f0e6),
    ('R', 0x7a1f3d), ('r', 0xd43d51), ('P', 0xb8508f), ('p', 0xf28ab2),
    ('B', 0x4f2e2a), ('b', 0x8a5232), ('o', 0xd08a3e), ('y', 0xffd45e),
    ('F', 0xd99873), ('f', 0xf7c9a0),
    ('G', 0x1f5a44), ('g', 0x3fa34d), ('h', 0xa4e05c),
    ('N', 0x26397a), ('n', 0x3f7fd6), ('c', 0x8fe3f0), ('v', 0x8f5fd6),
];
