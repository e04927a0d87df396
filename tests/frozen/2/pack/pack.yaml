format: 1
id: heirloom
name: Heirloom
version: 1.0.0
description: Every key that version 1 lacks.
author: The Waydown project
license: MIT OR Apache-2.0
homepage: https://example.org/heirloom
credits: Its pictures and sounds are a few pixels and samples.
was: [hand-me-down]
requires: {waydown: ">=0.1"}
optional: {toll: "^1", absent-friend: ">=1"}
conflicts: {old-rival: "<2"}
joins: [heirloom, ledger]
options:
  - {id: throngs, name: Throngs, help: More of everything., type: flag, default: false}
  - {id: tithe, type: number, min: 1, max: 5, default: 2}
  - {id: weather, type: choice, choices: [calm, damp, wild], default: damp}
variables:
  - {id: beads, name: Beads, description: They buy things., sprite: dot, colour: "#ffd45e", shown: screen, holder: hero}
  - {id: errand, name: The Errand, shown: sheet, holder: run, goals: [Find the aunt., "Bring her {beads} beads."]}
campaign:
  hero: heir
  heroes: [cousin]
  packs: [heirloom]
  levels: [hall, {fork: [[garden], [orchard]]}, loft]
