name: Folio
description: Loose leaves
sprite: spider
depths: [3, 3]
weight: 7
health: 40
tags: [paper, ledger-bound]
