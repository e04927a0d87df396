name: Draught
sprite: guide
side: neutral
body: cloud
