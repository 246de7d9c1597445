// pnpm pack:all DIR
import { resolve } from "node:path";
import { packAll } from "./tarballs.js";

const [folder, ...rest] = process.argv.slice(2);
if (folder === undefined || rest.length > 0) {
  console.error("usage: pnpm pack:all DIR");
  process.exit(2);
}
for (const tarball of packAll(resolve(process.env.INIT_CWD ?? ".", folder)).values()) console.log(tarball);
