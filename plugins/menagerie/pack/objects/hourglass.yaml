name: Hourglass
description: Stops time for six actions, in which you can harm nobody.
depths: [4, 9]
weight: 2
carry: slot
cooldown: 200
behaviours: [hourglass]
