name: Earthen Potion
description: Something that sloshes in a clay jar, as yet untried. Drinking one names all of its kind.
tags: [potion-look]
