name: NAME
description: Hurts whoever steps on it, monsters too.
sprite: base:caltrops
tags: [trap]
depths: [1, 5]
weight: 4
verbs: [stabs]
# It passes for its hint until it is set off, or the hero waits beside it.
hint: ID-hint
behaviours:
  - {id: base:hazard, damage: [3, 5], kind: piercing}
