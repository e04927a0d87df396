name: Ember Cloak
description: Fire cannot touch you, so you can fight in your own flames. You are a little harder to hit.
tags: [armour]
depths: [5, 9]
weight: 1
carry: slot
equip: body
behaviours: [{id: gear, evasion: 3}]
immune: [fire]
