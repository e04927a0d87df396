format: 1
id: "template"
name: "Template"
version: 0.1.0
description: A monster that holds a grudge.
library: "template"
