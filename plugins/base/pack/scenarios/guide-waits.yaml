description: The guide stays in reach of a hero who does not follow.
layout:
  - "##############"
  - "#@..........>#"
  - "##############"
moves: guide wait*10
expect:
  things: [{kind: guide, at: [5, 1]}]
