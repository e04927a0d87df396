format: 1
id: trap
name: A trap
version: 0.1.0
description: Spikes that hide under a hint, and hurt whoever steps on them.
