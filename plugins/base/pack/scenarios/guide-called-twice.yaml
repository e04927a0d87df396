description: A second call replaces the guide, which then reaches the way down.
layout:
  - "#########"
  - "#@.....>#"
  - "#########"
moves: guide guide e*3
expect:
  things: [{kind: guide, count: 1}, {kind: guide, at: [7, 1]}]
