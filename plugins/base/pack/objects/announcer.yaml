name: Announcer
description: Speaks once, when the hero enters its area.
invisible: true
behaviours: [announcer]
