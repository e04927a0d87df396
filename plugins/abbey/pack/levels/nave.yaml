name: the Nave
tileset: abbey
layout:
  - "                         #########          "
  - "           #########     #b..i..b#          "
  - "           #B.B.B.B#     #..m...$#          "
  - "           #..c...!#     #,,...,.#          "
  - "           #B.B.B.B#     #~,.,,~~#          "
  - "     ##########D##########~~~f~~~#          "
  - "     #..:::......~~..m..D..,~~~,.#          "
  - "     #.::.....~~~~~.....##..~~...#          "
  - "     #..###..#..#..#..####...N...#          "
  - "     #..###||#||#||#||####|||#|||###        "
  - "  ####D###WWWWWWWWWWWWWWWWWWWWWWWWW#######  "
  - "  #u....i#WJWWWJWWWJWWWJWWWWWWWWQWW##S.i.## "
  - " ##....1.#WWPWPWPWPWPWPWPWWWWeWWWWW##..=..##"
  - " #......~#WWWWWWWWWWWWWWWWWWWWWWWWW##..=...#"
  - " #@=====~GWWWWWWWWWWWWWWWWWWWWEWWWWD====..>#"
  - " #......~#WWWWWWWWWWWWWeWWWWWWWWWWW##..=...#"
  - " ##......#WWPWPWPWPWPWPWPWWWWWWWWWW##..=.!##"
  - "  #b....i#WJWWWJWQWJWWWJWWWWWWWWQWW##S.i.## "
  - "  ####D###WWWWWWWWWWWWWWWWWWWWWWWWW#######  "
  - "     #..###||#||#||#||####|||#|||###        "
  - "     #..###..#..#..#..####...L...#          "
  - "     #%%.....x.......:::##.....c.#          "
  - "     #%%%...m.......::....:.z.z..#          "
  - "     ##########D##########.......#          "
  - "           #u%%.%%u#     #.mz.z..#          "
  - "           #%%%x%%%#     #%%....%#          "
  - "           #u%%g%$u#     #u%.i.%$#          "
  - "           #########     #########          "
legend:
  "~": {terrain: water}
  W: {terrain: deep-water}
  ":": {terrain: rubble}
  "=": {terrain: carpet}
  ",": {terrain: mud}
  "%": {terrain: fungus}
  J: [column, {terrain: deep-water}]
  i: candles
  P: [pew, {terrain: deep-water}]
  D: door
  m: drowned-monk
  e: [eel, {terrain: deep-water}]
  f: [eel, {terrain: water}]
  c: chorister
  "$": alms
  "!": health-potion
  u: urn
  b: barrel
  B: bookshelf
  S: statue
  x: bones
  "|": grille
  z: {id: sarcophagus, one_of: [alms, health-potion, drowned-monk]}
  Q: [alms, {terrain: deep-water}]
  "1": {id: sign, text: "In time of flood, pull BOTH levers: north transept and south. By order of the Cellarer."}
  N: {id: lever, signal: north-lever}
  L: {id: lever, signal: south-lever}
  G: {id: sluice-gate, all_of: [north-lever, south-lever]}
  E: [{terrain: deep-water}, elder-eel]
  g: gauntlet
triggers:
  - when: arrived
    do: [{set: {rain: 2}}]
  # The gate follows the levers by itself. This lets the water out, once and for good.
  - name: drain
    when: turn
    if: [{signal_on: north-lever}, {signal_on: south-lever}]
    once: true
    do:
      - announce: The sluice groans open. Forty years of rain go roaring out of the nave.
      - clear_terrain: base:deep-water
      - {set_terrain: carpet, area: [[10, 14], [25, 14]]}
      - {set_terrain: mud, at: [11, 17], range: 1}
      - {set_terrain: mud, at: [21, 11], range: 1}
      - {set_terrain: water, area: [[28, 12], [32, 16]]}
      - {set_terrain: water, area: [[27, 13], [33, 15]]}
      - set: {rain: 3}
