format: 1
id: abbey
name: The Flooded Abbey
version: 1.0.0
description: A short adventure to play, and to take apart. It has a quest, a sluice and a boss, and no code.
variables:
  # A variable with goals is a quest. At 1 the journal shows the first, and past the last it is done.
  - id: rain
    name: Forty Years of Rain
    sprite: great-bell
    colour: "#8fe3f0"
    goals:
      - Find the stair from the cloister to the nave.
      - Drain the nave. Its sluice has a lever in each transept.
      - Go down to the crypt, and end the Abbess's prayer.
      - Ring the great bell.
  - id: errand
    name: The Tongueless Bell
    sprite: handbell
    colour: "#ffd45e"
    goals:
      - Find the clapper of Odo's handbell. Something in the nave swallowed it.
      - Bring the clapper to Brother Odo, in the crypt.
campaign:
  levels: [cloister, nave, bell-crypt]
  inventory: [health-potion]
  intro: It has rained on Saint Orrin's for forty years. Someone inside is still praying for it.
  victory: The bell speaks once, and the rain stops to listen. Far above, a blackbird tries the first dry morning in forty years.
