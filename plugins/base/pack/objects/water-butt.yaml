name: Water Butt
description: A touch tips it over, and floods the floor within two tiles.
behaviours: [{id: decor, solid: true}]
triggers:
  - {when: touched, do: [{say: The butt tips over.}, {spawn: water, range: 2}, {noise: 5}, {remove: me}]}
