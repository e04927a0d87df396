name: Tall Grass
description: Hides what is behind it. Whoever stands in it is harder to hit, and leaves it flat.
behaviours: [grass]
