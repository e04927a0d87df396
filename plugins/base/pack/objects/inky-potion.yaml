name: Inky Potion
description: Something dark in a squat well, as yet untried. Drinking one names all of its kind.
tags: [potion-look]
