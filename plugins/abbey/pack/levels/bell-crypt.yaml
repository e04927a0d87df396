name: the Bell Crypt
tileset: abbey
layout:
  - "                         #######    "
  - "                         #i...i#    "
  - "                         #..R..#    "
  - "                         #%...%#    "
  - "                     #######H#######"
  - "                     #%%..i.=.i..%%#"
  - "                     #%.....A.....%#"
  - "  #######            #..I...=...I..#"
  - "  #i.O.i#            #.....~=~.....#"
  - " ##.....##           #....~~=~~....#"
  - " #...=...#           #..I..~=~..I..#"
  - " #@===..F#           #......=......#"
  - " #...=...#           #~.....=.....~#"
  - " ##..=..##           #~~..i.=.i..~~#"
  - "  #u.=.$#            #######=#######"
  - "  ###D############       ###G###    "
  - "    #..# #z.z.z.z# ##### #i.=.i#    "
  - "    #..###...m...###~~~###..=.1#    "
  - "    #:.....x.......~~f~~..===..#    "
  - "    #::.##.....c.##~~W~~##!...u#    "
  - "    ##:###z.z.z.z###~W~#########    "
  - "   ###:#######,#####~W~##           "
  - "  ##%%:%######,,###~~W~~##          "
  - "  #%%x.m%%,,,,,,M~~~WWe~~#          "
  - "  #%$..%%#####,,###~~~~%%#          "
  - "  ##%h%###   #### ##%%%K%#          "
  - "   #####           #######          "
legend:
  "~": {terrain: water}
  W: {terrain: deep-water}
  ":": {terrain: rubble}
  "=": {terrain: carpet}
  ",": {terrain: mud}
  "%": {terrain: fungus}
  I: column
  i: candles
  D: door
  m: drowned-monk
  M: [drowned-monk, {terrain: water}]
  e: [eel, {terrain: deep-water}]
  f: [eel, {terrain: water}]
  c: chorister
  "$": alms
  "!": health-potion
  u: urn
  O: brother-odo
  x: bones
  F: fountain
  z: {id: sarcophagus, one_of: [alms, health-potion, drowned-monk]}
  h: heart
  "1": {id: sign, text: "Silence. The Abbess is at prayer."}
  R: great-bell
  A: [abbess, {terrain: carpet}]
  G: {id: gate, none_of: [arena]}
  H: {id: gate, signal: amen}
  K: stone-potion
triggers:
  - when: arrived
    do: [{set: {rain: 3}}]
  - when: signal_on
    signal: amen
    do:
      - announce: '"Amen," she says, surprised. The water sinks between the stones, and both gates rise.'
      - {clear_terrain: water, area: [[22, 5], [34, 14]]}
      - set: {rain: 4}
  - when: leaving
    do: [{set: {rain: 5}}]
