format: 1
id: base
name: Waydown
version: 0.1.0
description: The Princess goes down to take back what the dungeon swallowed.
campaign:
  hero: princess
  exit: way-down
  guide: guide
  levels: [cellars, warrens, crypt]
  title: title
  intro: The doors above are barred. Find the way down.
  victory: The last stair opens on the sea, and the morning.
