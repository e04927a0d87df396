name: Ward Charm
description: Closes a wound of 5 or more at once, and then rests for 100 turns.
tags: [charm]
notable: true
carry: pouch
equip: ward-charm
variables: {value: 70}
behaviours: [{id: ward, rest: 100}]
