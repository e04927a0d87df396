name: the Cloister
tileset: abbey
layout:
  - "              ################              "
  - "              #b..t.t.t.t..ub#              "
  - "              #.......r....$.#              "
  - "              #!..t.t.t.t.:::#              "
  - "            #####D#########::####           "
  - "            #i....~~......:::..i#           "
  - "            #.....~~~..m....:...#  #########"
  - "            #..I.I~I.I.I.I.I.I..#  #S..i..S#"
  - "  ######### #..'';;~~''''';;''..#  #...=...#"
  - "  #u..i..b###..I';~~~~~~''';'I..#  #.p.=.p.#"
  - " ##...O....##..'''~WWWWW~~'''...#  #...=m..#"
  - "##~~.......##..I'~~We~~WW~~''I..####.p.=.p.#"
  - "#~~@=======D...'''~WW~h$eW~''.....D.====..>#"
  - "##~~.......##..I''~~W~~WW~~''I..####.p.=.p.#"
  - " ##~..1....##..'T''~WWWW~~'';;..#  #...=.c.#"
  - "  #b..i.$b###..I'''~~~~~~'';;I.~#  #.p.=.p.#"
  - "  ######### #..';;'''~~''''';'~~#  #...=..$#"
  - "            #..I.I.I.I~I.I.I.I~~#  #S..i..S#"
  - "            #..........~....M~~~#  #########"
  - "            #i::.......~~..~~~~u#           "
  - "           ####::######D#####~#####         "
  - "          ##%%::.#  #B...B# #~~~%%##        "
  - "          #%%.x..#  #B.i.B# #~~f~~%#        "
  - "          #%k..m%#  #B..2B# ##~~~$%#        "
  - "          ##%%.%##  #B.C.B#  ##%A%##        "
  - "           ######   #######   #####         "
legend:
  "~": {terrain: water}
  W: {terrain: deep-water}
  "'": {terrain: grass}
  ";": {terrain: tall-grass}
  ":": {terrain: rubble}
  "=": {terrain: carpet}
  "%": {terrain: fungus}
  I: column
  i: candles
  p: pew
  D: door
  m: drowned-monk
  M: [drowned-monk, {terrain: water}]
  e: [eel, {terrain: deep-water}]
  f: [eel, {terrain: water}]
  c: chorister
  "$": alms
  "!": health-potion
  u: urn
  b: barrel
  B: bookshelf
  t: table
  S: statue
  O: brother-odo
  r: rat
  k: key
  x: bones
  T: [giant-toad, {terrain: grass}]
  h: heart
  "1": {id: sign, text: "Guests will kindly wipe their feet."}
  "2": {id: sign, text: "The last entry: \"Ninth week of drought. Mother Ysolde has gone down to pray.\""}
  C: {id: chest, holds: [leather-armour, alms]}
  A: {one_of: [fire-scroll, frost-scroll]}
triggers:
  - when: arrived
    do: [{set: {rain: 1}}]
