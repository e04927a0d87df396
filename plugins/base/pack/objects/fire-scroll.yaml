name: Fire Scroll
description: Casts a bolt for 5 to 9 fire damage, three times.
tags: [scroll]
depths: [1, 99]
weight: 5
carry: slot
unknown_as: scroll-look
variables: {value: 30}
behaviours: [spell]
