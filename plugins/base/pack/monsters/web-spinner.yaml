name: Web Spinner
description: Pins you from afar, for others to catch. Pinned, you can still fight.
tags: [insect]
depths: [4, 6]
weight: 6
health: [14, 18]
strength: [8, 9]
speed: [8, 10]
verbs: [bites]
strategy: {id: hex, status: pinned, missile: web-shot, rest: 8}
immune: [pinned]
senses: {sleeps: 30}
