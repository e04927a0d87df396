name: Sign
description: Stand beside it to read it.
z: 1
behaviours: [announcer]
