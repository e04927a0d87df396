name: Antidote
description: Ends poison.
depths: [1, 99]
weight: 6
carry: slot
behaviours: [{id: remedy, cures: poison}]
