extends: dummy
name: Sentry
behaviours: [sentry]
