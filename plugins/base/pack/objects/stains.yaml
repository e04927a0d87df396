name: Stains
description: The floor has turned green here. Wait beside it to see why.
behaviours: [decor]
