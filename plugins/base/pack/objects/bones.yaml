name: Bones
description: Someone who did not find the way down.
behaviours: [decor]
