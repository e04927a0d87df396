description: The way down ends a room that is played alone, and later moves are ignored.
layout:
  - "#####"
  - "#@>.#"
  - "#####"
moves: e*2
expect:
  outcome: won
  turn: 1
