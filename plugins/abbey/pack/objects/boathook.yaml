extends: base:spear
name: Boathook
description: Adds 2 damage. Use it while you wield it, to strike two tiles away and keep your feet dry.
sprite: boathook
without: [depths, weight]
