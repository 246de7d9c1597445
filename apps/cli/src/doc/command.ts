import { didYouMean } from "@mlir-ts/support";
import { Command } from "commander";
import { Failure } from "../failure.js";
import { withOutput } from "../io/files.js";
import { createContext, type DialectPluginFlags, dialectPluginOption } from "../plugins/dialects.js";
import type { Importer } from "../plugins/load.js";
import { dialectReference } from "./markdown.js";

/** `mlir-ts doc`. */
export function docCommand(importModule: Importer): Command {
  return new Command("doc")
    .description("print the Markdown reference of a dialect")
    .argument("<dialect>", "its name, such as arith")
    .option("-o <file>", "the output, or - for standard output", "-")
    .addOption(dialectPluginOption())
    .action(async (name: string, flags: DialectPluginFlags & { readonly o: string }) => {
      const context = await createContext(flags, importModule);
      const dialect = context.loadDialect(name);
      const known = context.registeredDialects;
      if (!dialect) {
        throw new Failure(
          `there is no dialect '${name}'${didYouMean(name, known) || `; there are ${known.join(", ")}`}`,
        );
      }
      withOutput(flags.o, (write) => write(dialectReference(dialect)));
    });
}
