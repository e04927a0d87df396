name: Chorister
description: His one cold note carries far, and he must breathe before the next. Close in then.
tags: [undead, spirit]
health: [6, 8]
strength: 5
speed: 8
verbs: [pierces]
body: flier
strategy: {id: archer, range: 5, keeps: 2, reload: 2, missile: note}
immune: [poison]
light: {radius: 2, colour: "#8fe3f0"}
