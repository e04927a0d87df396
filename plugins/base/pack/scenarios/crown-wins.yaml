description: Taking it ends the game.
layout:
  - "####"
  - "#@c#"
  - "####"
legend:
  c: crown
moves: e
expect:
  outcome: won
