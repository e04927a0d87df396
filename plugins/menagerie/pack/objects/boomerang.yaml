name: Boomerang
description: Strikes for 3 to 6, and again as it flies back two turns later. Stay in its way to catch it.
depths: [2, 7]
weight: 4
tags: [thrown]
carry: slot
behaviours: [boomerang]
