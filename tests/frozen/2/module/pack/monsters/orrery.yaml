name: Orrery
sprite: ogre
side: neutral
health: 20
tags: [brass]
behaviours: [orbit]
