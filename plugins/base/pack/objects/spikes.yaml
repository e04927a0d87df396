name: Spikes
description: They rise and fall. Cross while they are down.
tags: [trap]
verbs: [jab, stab]
behaviours: [spikes]
