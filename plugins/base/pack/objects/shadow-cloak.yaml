name: Shadow Cloak
description: Monsters are slow to notice you, and you are a little harder to hit.
tags: [armour]
depths: [2, 8]
weight: 1
carry: slot
equip: body
stealth: 60
behaviours: [{id: gear, evasion: 2}]
