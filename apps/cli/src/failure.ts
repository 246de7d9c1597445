/** Ends the command with exit code 1 and a message; without one, the cause has been reported already. */
export class Failure extends Error {
  get isReported(): boolean {
    return this.message === "";
  }
}

/** The message of whatever was thrown. Of a system error, only its plain words. */
export function describeError(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return /^E[A-Z]+: ([^,]+), \w+/.exec(message)?.[1] ?? message;
}
