packages:
  - apps/*
  - packages/*

engineStrict: true

allowBuilds:
  "@scarf/scarf": false
  esbuild: false

# Later releases of these need Node 22.
overrides:
  knip>strip-json-comments: 5.0.3
