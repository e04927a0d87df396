name: Guide
description: A friendly cloud that knows the way down.
tags: [spirit]
body: cloud
side: neutral
pace: 200
light: {radius: 2, colour: "#8fe3f0"}
strategy: path
