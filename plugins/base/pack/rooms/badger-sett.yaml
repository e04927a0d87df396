# A ring of tunnels to back away along while the badger cools, but the mole comes through the walls.
name: The Badger Sett
depths: [4, 6]
regions: [warrens]
weight: 10
layout:
  - " ####### "
  - "##,B,$,##"
  - "#,,#,#,M#"
  - "+.;#;#;.+"
  - "##;;;;;##"
  - " ####### "
legend:
  B: badger
  M: giant-mole
  ",": {terrain: grass}
  "$": {id: coins, amount: [8, 14]}
  ";": {terrain: tall-grass}
