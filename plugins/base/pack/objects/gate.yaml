name: Gate
description: A lever raises it.
tags: [door]
behaviours: [{id: door, signal: lever, opaque: false}]
