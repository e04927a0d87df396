format: 1
id: keepsake
name: Keepsake
version: 1.0.0
description: Every field of format 1.
requires: {waydown: ">=0.1", base: ">=0.1"}
campaign:
  levels: [porch, diggings, grotto, tangle]
  hero: {id: curator, with: {health: 400}}
  exit: way-down
  guide: guide
  inventory: [lantern, {id: health-potion, heals: 5}]
  packs: [keepsake]
  title: alcove
  tutorial: porch
  intro: The museum is open.
  victory: The museum is shut.
