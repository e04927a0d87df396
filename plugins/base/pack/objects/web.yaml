name: Web
description: It pins the first who walks into it.
behaviours: [{id: hazard, status: pinned, once: true}]
reacts: [{to: fire, gone: true, leaves: fire}]
