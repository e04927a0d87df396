name: Gate
description: A lever raises it.
behaviours: [{id: door, signal: lever, opaque: false}]
