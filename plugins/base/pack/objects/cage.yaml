name: Cage
description: Something nearby opens it.
behaviours: [{id: door, signal: plate, opaque: false}]
