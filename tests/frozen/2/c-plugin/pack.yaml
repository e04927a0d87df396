format: 1
id: toll
name: Toll
version: 1.0.0
library: toll
