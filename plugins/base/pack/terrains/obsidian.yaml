name: Obsidian
description: Lava that has cooled.
colour: "#352c47"
