name: The Walled-up Tomb
depths: [6, 9]
weight: 9
layout:
  - "#########"
  - "#u.___.u#"
  - "+..___..+"
  - "#u.___.u#"
  - "####S####"
  - "  #...#  "
  - "  #.?.#  "
  - "  #####  "
legend:
  S: secret-door
  u: urn
  _: {terrain: carpet}
  "?": {one_of: [storm-scroll, troll-draught, gauntlet, feather]}
