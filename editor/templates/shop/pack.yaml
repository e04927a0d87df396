format: 1
id: shop
name: A shop
version: 0.1.0
description: A room with a merchant, and three stalls that sell for gold.
