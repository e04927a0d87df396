name: Sprung Lever
description: Works a gate or spikes nearby, and soon swings back.
sprite: lever
behaviours: [{id: lever, lasts: 10}]
