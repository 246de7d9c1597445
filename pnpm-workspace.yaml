packages:
  - packages/*
  - apps/*
  - tools/*
  - examples/*
onlyBuiltDependencies:
  - esbuild
