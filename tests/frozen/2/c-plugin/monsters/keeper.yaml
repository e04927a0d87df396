name: Keeper
sprite: ogre
side: neutral
health: 20
variables: {hide: 7}
behaviours: [sells-tar]
