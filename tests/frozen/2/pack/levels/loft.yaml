extends: hall
name: the Loft
without: [triggers]
add:
  things: [{id: stool, at: [2, 1]}]
  triggers: [{when: leaving, do: {announce: Farewell to the loft.}}]
