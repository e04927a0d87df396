name: Rime
slippery: true
