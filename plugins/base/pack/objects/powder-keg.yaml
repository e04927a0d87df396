name: Powder Keg
description: Any damage sets it off, for 10 to 16 within two tiles. Touch it to light its fuse.
behaviours: [explosive]
reacts: [{to: fire, damage: 1}]
