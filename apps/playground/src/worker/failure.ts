import type { Failure } from "../protocol.js";

/** An error that knows which input is to blame. */
export class InputError extends Error {
  constructor(readonly failure: Failure) {
    super(failure.message);
  }
}

export function toFailure(error: unknown): Failure {
  if (error instanceof InputError) return error.failure;
  return { message: error instanceof Error ? error.message : String(error) };
}
