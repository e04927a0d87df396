format: 1
id: base
name: Waydown
# Base keeps its ids, so a pack that requires `^0.1` goes on working.
version: 0.1.1
description: The Princess goes down to take back what the dungeon swallowed.
variables:
  - {id: gold, name: Gold, description: What traders take., sprite: coin, colour: "#ffd45e", shown: screen, holder: hero}
  - {id: enchantment, name: Enchantment, description: "Added to a weapon's damage, or to what armour stops.", colour: "#7fd8ff"}
  - {id: rams, name: Rams left, description: Those that will still answer on this depth., colour: "#f4f0e6"}
campaign:
  hero: princess
  heroes: [huntress, witch, shepherd]
  exit: way-down
  guide: guide
  levels:
    - cellars
    - undercroft
    - rat-court
    - fork: [[warrens, sump, brood-nest], [smeltworks, slag-pits, great-furnace]]
    - crypt
    - ossuary
    - hollow-throne
  title: title
  tutorial: first-steps
  intro: The Hollow King has your crown, nine depths below. Find the way down.
  victory: The crown is lighter than you remember. Behind the throne, a last stair opens on the sea, and the morning.
