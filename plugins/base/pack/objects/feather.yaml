name: Feather
description: Raises speed by 1, for good.
depths: [1, 99]
weight: 2
behaviours: [{id: boost, stat: speed}]
