name: Millstone Charm
description: A foe that is pushed takes 1. If it has nowhere to go and stays beside you, it loses a turn, and it and the foes beside it take 3. Every sixth blow pushes.
tags: [charm]
notable: true
carry: pouch
equip: millstone-charm
variables: {value: 70, blows: 0}
triggers:
  - when: hit
    do:
      - {add: {blows: 1}}
      - {if: [{at_least: {blows: 6}}, {health_above: 0, who: other}], do: [{set: {blows: 0}}, {push: 1}]}
  - when: before_action
    range: 8
    if: [{is_hero: true, who: bearer}, {kind: slide}, {any: [{side: dungeon, who: other}, {side: wild, who: other}]}, {health_above: 0, who: other}]
    do: {damage: 1, damage_kind: jarring}
  # This is heard once the push is over.
  - when: heard
    event: damaged
    range: 1
    if: [{is_hero: true, who: bearer}, {kind: jarring}, {health_above: 0, who: other}]
    do:
      - {show: slam, near: other}
      - {damage: 3, damage_kind: crushing, who: foes, near: other, range: 1}
      - {afflict: stunned, turns: 1}
