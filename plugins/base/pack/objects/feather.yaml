name: Feather
description: Raises speed by 1, for good.
depths: [1, 99]
weight: 1
behaviours: [{id: boost, stat: speed}]
