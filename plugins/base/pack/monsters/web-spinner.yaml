name: Web Spinner
description: Pins you from afar, for its spiderling to catch.
advice: Close in or break its line; pinned, you can still fight.
tags: [insect]
depths: [4, 6]
regions: [warrens]
weight: 6
health: [18, 22]
strength: [4, 5]
speed: 8
verbs: [bites]
strategy: {id: hex, status: pinned, missile: web-shot, rest: 8}
behaviours: [{id: company, brings: [spiderling]}]
immune: [pinned]
senses: {sleeps: 10}
