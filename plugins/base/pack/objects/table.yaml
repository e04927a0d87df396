name: Table
description: Nobody has eaten here for years.
behaviours: [{id: decor, solid: true}]
