name: Tripwire
description: A thread, at the height of an ankle. Wait beside it to see where it leads.
behaviours: [decor]
