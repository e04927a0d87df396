name: Pig Iron
description: Far too heavy to carry off.
behaviours: [{id: decor, solid: true}]
