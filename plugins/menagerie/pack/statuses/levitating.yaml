name: Levitating
description: Passes over whatever is on the floor.
sprite: levitating
duration: 12
flies: true
