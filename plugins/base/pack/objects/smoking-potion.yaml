name: Smoking Potion
description: Something warm in a retort, as yet untried. Drinking one names all of its kind.
tags: [potion-look]
