name: Odd Stains
description: Someone came to harm here. Wait beside them to see why.
sprite: base:stains
