name: Bookshelf
description: The damp has had the last word.
behaviours: [{id: decor, solid: true}]
reacts: [{to: fire, gone: true, leaves: fire}]
