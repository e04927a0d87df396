extends: parlour
name: Snug
without: [depths, imported]
add:
  regions: [orchard]
  things: [{id: ring, at: [3, 2]}]
  triggers: [{name: snug, when: arrived, do: {add: {snugs: 1}}}]
