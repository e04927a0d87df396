name: Spikes
description: They rise and fall. Cross while they are down.
verbs: [jab, stab]
behaviours: [spikes]
