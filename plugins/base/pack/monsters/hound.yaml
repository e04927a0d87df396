name: Lost Hound
description: Lost, and glad to see you. Go to it, and it will fight for you and follow you down.
tags: [beast]
health: [22, 26]
strength: [6, 7]
speed: [9, 10]
verbs: [bites, worries]
strategy: {id: ally, greeting: The hound licks your hand. It is with you now.}
side: neutral
