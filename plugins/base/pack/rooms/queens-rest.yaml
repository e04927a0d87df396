name: The Queen's Rest
depths: [7, 9]
weight: 8
layout:
  - "#######"
  - "#ufFfu#"
  - "#.___.#"
  - "+._a_.+"
  - "#u.w.u#"
  - "#######"
legend:
  w: {id: wraith, with: {strategy: {id: hangout, range: 4, roam: 1}}}
  a: {id: announcer, text: "Your grandmother lies here. She would tell you to stand up straight.", area: [[1, 1], [5, 4]]}
  u: urn
  f: brazier
  F: fountain
  "_": {terrain: carpet}
