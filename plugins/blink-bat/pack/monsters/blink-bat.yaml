name: Blink Bat
description: Blinks away when hurt, then swoops back.
depths: [1, 3]
weight: 6
health: [5, 8]
strength: [2, 3]
speed: [5, 8]
body: flier
verbs: [nips, swoops at]
strategy: {id: chase, range: 8}
behaviours: [blink]
