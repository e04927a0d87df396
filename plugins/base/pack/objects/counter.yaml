name: Counter
description: Sends a signal once others have come often enough.
invisible: true
behaviours: [counter]
