name: Bead
sprite: dot
carry: pouch
was: [hand-me-down:pearl]
