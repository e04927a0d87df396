name: Hedge
opaque: true
blocks: [walker, swimmer]
