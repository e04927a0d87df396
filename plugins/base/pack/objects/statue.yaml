name: Statue
description: It has seen better kingdoms.
behaviours: [{id: decor, solid: true}]
