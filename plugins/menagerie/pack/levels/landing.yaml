# The scenarios go down to this.
name: the Landing
tileset: cellars
layout:
  - "#######"
  - "#.....#"
  - "#.@.>.#"
  - "#.....#"
  - "#######"
