name: Pit
description: A fall to the next level, for 6 to 10 damage. A monster that is pushed in is gone.
behaviours: [pit]
