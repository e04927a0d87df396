name: Lost Hound
description: Lost, and glad to see you. Go to it, and it will fight for you and follow you down.
tags: [beast]
health: [20, 24]
strength: 5
speed: 9
verbs: [bites, worries]
strategy: {id: ally, greeting: The hound licks your hand. It is with you now.}
side: neutral
