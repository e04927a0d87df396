extends: dummy
name: Gossip
side: neutral
behaviours: [gossip]
