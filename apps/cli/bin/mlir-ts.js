#!/usr/bin/env node
// CommonJS, because it starts sooner than a module.
const { loadBundle } = require("./bundle.js");

loadBundle()
  .main(process.argv.slice(2), (url) => import(url))
  .then((code) => (process.exitCode = code));
