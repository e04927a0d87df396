name: Puddle
description: Cold, but shallow.
behaviours: [decor]
