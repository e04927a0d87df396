name: the Hall
tileset: slate
layout:
  - "#######"
  - "#>.@.>#"
  - "#######"
triggers: {when: arrived, do: {set: {errand: 1}}}
was: [porch]
