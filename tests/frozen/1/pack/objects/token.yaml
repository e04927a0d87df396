name: Token
sprite: key
carry: pouch
