# The scythe mows the bones as readily as her. The headstones are walls to put at her back.
name: The Reaper's Field
depths: [7, 9]
weight: 10
layout:
  - "#########"
  - "#;;,$,;:#"
  - "#;S,R,S;#"
  - "+,,,,,,,+"
  - "#;S,r,S;#"
  - "#:;;;;;;#"
  - "#########"
legend:
  R: [reaper, {terrain: grass}]
  r: [{id: rattlebones, brings: []}, {terrain: grass}]
  ";": {terrain: tall-grass}
  ",": {terrain: grass}
  "$": {id: coins, amount: [8, 14]}
  ":": {terrain: chasm}
  S: statue
