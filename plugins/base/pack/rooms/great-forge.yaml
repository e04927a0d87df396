name: The Great Forge
layout:
  - "     ###     "
  - "     #>#     "
  - "######D######"
  - "#^^c..T..c^^#"
  - "#...v...v...#"
  - "#11111111111#"
  - "#Q.v..a..v.Q#"
  - "#22222222222#"
  - "#i..v...v..i#"
  - "######d######"
  - "     #+#     "
legend:
  D: great-door
  d: lair-door
  T: forge-tyrant
  Q: quench-valve
  c: great-cog
  i: ingot-stack
  "^": {terrain: lava}
  "1": [{id: slag-gutter, with: {variables: {filling: 5}}}, {terrain: obsidian}]
  "2": [{id: slag-gutter, with: {variables: {filling: 1}}}, {terrain: obsidian}]
  v:
    id: steam-vent
    with:
      variables: {open: 0, pressure: 0}
      extra_triggers:
        - {when: signal_on, signal: vents, do: {set: {open: 1}}}
        - {when: signal_off, signal: vents, do: {set: {open: 0}}}
  a: {id: announcer, text: "The hammering stops. Two gutters cross the floor, with a valve at each side.", area: [[1, 3], [11, 8]]}
