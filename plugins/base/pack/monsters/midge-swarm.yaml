name: Midge Swarm
description: Nothing takes more than 3 from it at once, apart from fire and blasts, which do triple.
advice: Burn it, or set friends on it, since small blows count as much as great ones.
tags: [insect]
depths: [4, 6]
regions: [warrens]
weight: 6
health: [14, 17]
strength: [3, 4]
speed: [5, 6]
verbs: [stings, swarms over]
strategy: {id: chase, range: 8}
body: flier
immune: [pinned]
senses: {sight: 6, hearing: 50}
triggers:
  - when: before_hurt
    if: {any: [{kind: fire}, {kind: blast}]}
    do: {scale_amount: 300}
    otherwise: {if: {amount: [4, 1000000]}, do: [{scale_amount: 0}, {change_amount: 3}]}
