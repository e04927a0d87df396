name: Lid Goblin
description: Its lid takes 2 off blows from the front, and it halves a blow on a Slinger within two steps and changes places with it.
advice: Step back from the Slinger's mark, so that it follows you under the stone.
tags: [humanoid]
depths: [1, 3]
weight: 7
health: [8, 11]
strength: 2
speed: [4, 5]
verbs: [bashes, clangs]
strategy: chase
behaviours: [{id: shield, armour: 2}, {id: company, brings: [slinger]}]
drops: [buckler]
drop_chance: 8
senses: {}
triggers:
  - when: before_hurt
    range: 2
    if:
      - {is: slinger}
      - {kind: physical}
      - {side: dungeon}
      - {awareness: hunting}
      - {in_sight: true, who: other}
      - {not: [{status: pinned}, {status: stunned}]}
    do: [{scale_amount: 50}, {say: The Lid Goblin turns half of it aside!}, {swap: other}]
