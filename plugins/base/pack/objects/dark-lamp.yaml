name: Dark Lamp
description: Whoever burnt in it has gone.
behaviours: [{id: decor, solid: true}]
