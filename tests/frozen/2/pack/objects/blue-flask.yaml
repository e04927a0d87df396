name: Blue Flask
sprite: dot
tags: [flask-look]
