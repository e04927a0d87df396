name: Wolf Pelt
description: While you have less than half your health, your blows do 4 more. It stops no damage, but takes 5% off a foe's chance to hit.
tags: [armour]
depths: [1, 7]
weight: 1
carry: slot
equip: body
variables: {value: 50}
behaviours: [{id: gear, evasion: 1}]
triggers:
  - {when: before_hit, if: [{kind: physical}, {health_below: 50}], do: {change_amount: 4}}
