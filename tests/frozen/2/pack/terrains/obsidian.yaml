extends: base:obsidian
replaces: base:obsidian
description: Polished by the family.
