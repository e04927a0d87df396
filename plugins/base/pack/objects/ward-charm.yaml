name: Ward Charm
description: Closes a wound of 5 or more at once, and then rests for 150 turns. It takes no slot.
tags: [charm]
carry: pouch
equip: ward-charm
behaviours: [ward]
