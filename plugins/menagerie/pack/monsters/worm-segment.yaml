name: Worm Segment
description: Cut it, and what is behind it becomes a worm of its own, unless that is only the tail.
tags: [worm, segment]
health: 8
strength: 2
speed: 1
behaviours:
  - {id: worm-segment, head: {id: long-worm, length: 0, with: {health: 8}}}
immune: [charmed, pinned, confused]
verbs: [lashes]
