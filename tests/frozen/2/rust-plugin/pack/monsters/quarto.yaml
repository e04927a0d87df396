name: Quarto
sprite: spider
tags: [ledger-bound]
