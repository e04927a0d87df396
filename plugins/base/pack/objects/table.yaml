name: Table
description: Nobody has eaten here for years.
behaviours: [{id: decor, solid: true}]
reacts: [{to: fire, gone: true, leaves: fire}]
