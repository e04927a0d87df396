name: Great Cog
description: It still turns, though nobody knows what it drives.
behaviours: [{id: decor, solid: true}]
