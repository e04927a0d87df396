extends: newt
name: Great Newt
health: 30
senses: {sight: 3}
variables: {crests: 1}
without: [depths, habitat]
add:
  abilities: [hurrah]
  behaviours: [{id: drain, percent: 10}]
  drops: [bead]
  immune: [frost]
  inventory: [bead]
  reacts: [{to: song, say: It sways.}]
  regions: [orchard]
  statuses: [dull]
  tags: [great]
  triggers: [{when: arrived, do: {add: {crests: 1}}}]
  extra_triggers: [{name: more, when: arrived, do: {add: {crests: 10}}}]
  verbs: [nips]
