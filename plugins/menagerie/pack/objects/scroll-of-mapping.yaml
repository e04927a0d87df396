name: Scroll of Mapping
description: Shows you the whole level, and the way down.
tags: [scroll]
depths: [1, 99]
weight: 2
carry: slot
behaviours: [mapping]
