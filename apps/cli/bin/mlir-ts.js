#!/usr/bin/env node
// CommonJS, because it starts sooner than a module.
const { load } = require("./bundle.js");

load("bundled:main")
  .main(process.argv.slice(2), (url) => import(url))
  // All output has been written by now, and tidying a large heap would only take time.
  .then((code) => process.exit(code));
