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
  rolldown-plugin-dts>ast-kit: 3.0.0-beta.1
  "@babel/types@8.0.0-rc.3>@babel/helper-string-parser": 8.0.0-rc.3
  "@babel/types@8.0.0-rc.3>@babel/helper-validator-identifier": 8.0.0-rc.3
  "@babel/parser@8.0.0-rc.3>@babel/types": 8.0.0-rc.3
  "@babel/generator@8.0.0-rc.3>@babel/types": 8.0.0-rc.3
  "@babel/generator@8.0.0-rc.3>@babel/parser": 8.0.0-rc.3
  ast-kit>@babel/parser: 8.0.0-rc.3
