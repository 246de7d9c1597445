import { fstatSync } from "node:fs";

const known = new Map<number, boolean>();

/** Whether the descriptor is a terminal. Most runs never load `node:tty`, which is slow to start. */
export function isTerminal(descriptor: 1 | 2): boolean {
  if (!known.has(descriptor)) {
    const stream = (): NodeJS.WriteStream => (descriptor === 1 ? process.stdout : process.stderr);
    known.set(descriptor, fstatSync(descriptor).isCharacterDevice() && stream().isTTY);
  }
  return known.get(descriptor) === true;
}

const STYLES = { bold: "1", red: "1;31", green: "1;32", blue: "1;34", magenta: "1;35", cyan: "1;36" };

/** A look that text can have on a terminal. */
export type Style = keyof typeof STYLES;

/** `text` in a style, if standard error is a terminal that wants colour. */
export function styled(style: Style, text: string): string {
  return isTerminal(2) && process.stderr.hasColors() ? `\x1b[${STYLES[style]}m${text}\x1b[0m` : text;
}
