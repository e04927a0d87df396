extends: dull
name: Duller
without: [duration]
add:
  behaviours: [{id: drain, percent: 10}]
  immune: [frost]
  reacts: [{to: song, gone: true}]
  triggers: [{when: ended, do: {announce: It brightens.}}]
