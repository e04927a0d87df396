name: Moth Charm
description: A blow that kills hides you for three turns, or until you strike. Foes that are hunting you lose you, but not a boss or one that is beside you.
tags: [charm]
notable: true
carry: pouch
equip: moth-charm
variables: {value: 70, fading: 0}
triggers:
  - when: hit
    if: [{any: [{side: dungeon, who: other}, {side: wild, who: other}]}, {not: {health_above: 0, who: other}}]
    do: [{afflict: veiled, turns: 4, who: bearer}, {set: {fading: 1}}]
  # This comes after the noise of the blow, which would set them hunting again.
  - when: heard
    event: died
    if: {at_least: {fading: 1}}
    do: [{afflict: baffled, who: foes}, {set: {fading: 0}}]
  # A sleeper must not be set wandering, and a boss always hunts.
  - when: before_status
    range: 8
    if:
      - {kind: baffled}
      - {at_least: {fading: 1}}
      - any: [{within: 1, who: other}, {tag: boss}, {not: {awareness: hunting, who: other}}]
    do: {cancel: true}
