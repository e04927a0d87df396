name: Door
description: Monsters cannot open it.
tags: [door]
behaviours: [door]
