name: Sluice Gate
description: Black oak, and a whole nave of water behind it.
tags: [door]
behaviours: [{id: door, opaque: false}]
