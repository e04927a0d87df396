name: Timeless
description: Acts while time is still, but can harm nobody.
sprite: timeless
duration: 1
behaviours: [timeless]
