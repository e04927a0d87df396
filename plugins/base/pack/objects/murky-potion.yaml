name: Murky Potion
description: Something cloudy in a gourd, as yet untried. Drinking one names all of its kind.
tags: [potion-look]
