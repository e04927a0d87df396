name: Emboldened
description: Has more strength and speed, thanks to NAME.
sprite: base:enraged
colour: "#ffd45e"
duration: 12
# These are added to the drinker's own, while it lasts.
strength: 3
speed: 2
