name: Door
description: Monsters cannot open it.
behaviours: [door]
