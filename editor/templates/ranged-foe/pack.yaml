format: 1
id: ranged-foe
name: A ranged foe
version: 0.1.0
description: A monster that shoots from afar, and backs away while it reloads.
