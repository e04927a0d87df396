name: Lever
description: Works a gate or spikes nearby.
behaviours: [lever]
