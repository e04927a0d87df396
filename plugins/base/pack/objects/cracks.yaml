name: Cracks
description: A draught comes through this wall. Walk into it, or wait beside it.
in_wall: true
behaviours: [door]
