name: Stall
description: What lies on it is for sale.
behaviours: [stall]
