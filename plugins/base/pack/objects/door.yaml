name: Door
description: Monsters cannot open it, and you can shut it behind you.
tags: [door]
behaviours: [door]
