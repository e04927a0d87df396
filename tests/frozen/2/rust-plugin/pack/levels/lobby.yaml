name: the Lobby
tileset: heirloom:slate
layout:
  - "######"
  - "#@t.B#"
  - "#Aa###"
  - "######"
legend:
  t: heirloom:tonic
  a: heirloom:aunt
  A: {id: way-down, heals: 0, with: {variables: {branch: 1}}}
  B: {id: way-down, heals: 0, with: {variables: {branch: 2}}}
