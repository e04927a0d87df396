# The reaper's push slides her far over the ice, and hers does the same to it. Fire melts its footing.
name: The Frozen Mere
depths: [7, 9]
weight: 10
layout:
  - " ####### "
  - "##**E**##"
  - "#**=$=**#"
  - "+.**R**.+"
  - "#.*****.#"
  - "##;;;;;##"
  - " ####### "
legend:
  R: [reaper, {terrain: ice}]
  E: [{one_of: [grave-eye, banshee]}, {terrain: ice}]
  "*": {terrain: ice}
  "=": {terrain: deep-water}
  "$": {id: coins, amount: [8, 14]}
  ";": {terrain: tall-grass}
