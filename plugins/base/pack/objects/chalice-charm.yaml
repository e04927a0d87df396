name: Chalice Charm
description: A foe that dies burning, poisoned or chilled heals you by 2. So does any other, while you are under a third of your health.
tags: [charm]
notable: true
carry: pouch
equip: chalice-charm
variables: {value: 70}
triggers:
  - when: before_death
    range: 8
    if:
      - {is_hero: true, who: bearer}
      - {any: [{side: dungeon, who: other}, {side: wild, who: other}]}
      - {below: {drunk: 1}, who: other}
      - any:
          - {status: burning, who: other}
          - {status: poison, who: other}
          - {status: chilled, who: other}
          - {health_below: 33}
    # One that rises again gives nothing more.
    do: [{set: {drunk: 1}, who: other}, {heal: 2}]
