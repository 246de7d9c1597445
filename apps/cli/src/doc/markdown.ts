import { describeDialect, type Description } from "@mlir-ts/define";
import type { Dialect } from "@mlir-ts/ir";

/** The reference of a dialect, as Markdown. */
export function dialectReference(dialect: Dialect): string {
  const { ops, types, attributes } = describeDialect(dialect);
  const parts = Object.entries({ Operations: ops, Types: types, Attributes: attributes }).flatMap(([title, items]) =>
    items.length === 0 ? [] : [`## ${title}`, ...items.flatMap(entry)],
  );
  return `${[`# The ${code(dialect.name)} dialect`, prose(dialect.summary), ...parts].filter(Boolean).join("\n\n")}\n`;
}

function entry({ name, summary, syntax, sections, traits }: Description): string[] {
  return [
    `### ${code(name)}`,
    prose(summary),
    syntax === undefined ? "" : `Syntax:\n\n    ${syntax.replace(/\s+/g, " ")}`,
    ...sections.map(({ title, fields }) =>
      [`${title}:\n`, ...fields.map((field) => `- ${code(field.name)}: ${prose(field.description)}`)].join("\n"),
    ),
    traits.length === 0 ? "" : `Traits: ${traits.map(code).join(", ")}`,
  ];
}

function code(text: string): string {
  return `\`${text.replace(/[`\s]/g, " ")}\``;
}

/** An author's words stay text. What they put in quotes or backticks becomes code. */
function prose(text: string): string {
  const parts = text.replace(/\s+/g, " ").split(/\B['`]([^'`]+)['`]\B/);
  return parts.map((part, i) => (i % 2 ? code(part) : part.replace(/[\\`*_[\]<>&#|~]/g, "\\$&"))).join("");
}
