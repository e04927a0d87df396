name: Ember Cloak
description: Fire cannot touch you, so you can fight in your own flames. Takes 15% off a foe's chance to hit.
tags: [armour]
depths: [4, 9]
weight: 1
carry: slot
equip: body
variables: {value: 60}
behaviours: [{id: gear, evasion: 3}]
immune: [fire]
