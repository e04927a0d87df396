name: the Attic
tileset: heirloom:slate
layout:
  - "######"
  - "#...##"
  - "#.@.>#"
  - "#...##"
  - "######"
