name: Newt
sprite: dot
advice: Let it sleep.
notable: true
depths: [2, 2]
regions: [garden]
habitat: pond
body: swimmer
health: 9
tags: [damp]
variables: {spots: 3}
immune: [soak]
awareness: asleep
senses: {sight: 2, hearing: 50, sleeps: 100, memory: 3, searches: false, through_walls: false}
reacts:
  - {to: [salt, grit], chance: 100, becomes: doll, leaves: bead, say: The newt dries., show: dot, noise: 1}
  - {to: sun, damage: 2}
  - {to: void, gone: true}
triggers: {when: spawned, do: {add: {spots: 1}}}
