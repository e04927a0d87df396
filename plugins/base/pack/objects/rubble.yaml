name: Rubble
description: It was a ceiling once.
behaviours: [decor]
