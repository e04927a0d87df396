name: Web Spinner
description: Pins you from afar, for others to catch. Pinned, you can still fight.
depths: [4, 6]
weight: 6
health: [11, 14]
strength: [5, 6]
speed: [6, 8]
verbs: [bites]
strategy: {id: hex, status: pinned, missile: web-shot, rest: 8}
immune: [pinned]
