name: Stopped Hole
description: No more rats will come out of it.
z: 1
