import { parseState, type State } from "./state.js";

// A link's fragment is `v1.` and then the state as JSON, in UTF-8, compressed in the zlib format, in base64url.
// Links are kept for good: a new format takes a new number, and this one stays readable.
const VERSION = 1;
const FRAGMENT = /^#v(\d+)\.(.*)$/s;

/** The most JSON that a link may unpack to. */
export const MAX_STATE_BYTES = 4 * 2 ** 20;
/** Browsers refuse much longer addresses. */
export const MAX_LINK_LENGTH = 2 ** 20;
/** Deflate expands about a thousandfold at most, so a piece of this size cannot overshoot the limit by much. */
const PIECE_BYTES = 1024;

/** A link that cannot be made or opened. Its message is for the user. */
export class LinkError extends Error {}

/** The fragment, with its `#`, that holds `state`. */
export async function encodeLink(state: State): Promise<string> {
  const tooLarge = new LinkError("This source is too large for a link. Download it instead.");
  const json = new Blob([JSON.stringify(state)]);
  if (json.size > MAX_STATE_BYTES) throw tooLarge;
  const packed = await new Response(json.stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""));
  const fragment = `#v${VERSION}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
  if (fragment.length > MAX_LINK_LENGTH) throw tooLarge;
  return fragment;
}

/** The state that a fragment holds. Throws a {@link LinkError}. */
export async function decodeLink(fragment: string): Promise<State> {
  const damaged = (cause?: unknown): LinkError =>
    new LinkError("This link is damaged. It may have been cut short when it was copied.", { cause });
  if (fragment.length > MAX_LINK_LENGTH) throw holdsTooMuch();
  const [, version, payload = ""] = FRAGMENT.exec(fragment) ?? [];
  if (Number(version) > VERSION) throw new LinkError("This link was made by a newer version of the playground.");
  if (Number(version) !== VERSION) throw damaged();
  try {
    const binary = atob(payload.replaceAll("-", "+").replaceAll("_", "/"));
    return parseState(await inflate(Uint8Array.from(binary, (character) => character.charCodeAt(0))));
  } catch (error) {
    throw error instanceof LinkError ? error : damaged(error);
  }
}

function holdsTooMuch(): LinkError {
  return new LinkError("This link holds more than the playground opens from a link, which is 4 MB.");
}

async function inflate(packed: Uint8Array<ArrayBuffer>): Promise<string> {
  let offset = 0;
  const pieces = new ReadableStream<BufferSource>({
    pull(controller) {
      if (offset >= packed.length) controller.close();
      else controller.enqueue(packed.subarray(offset, (offset += PIECE_BYTES)));
    },
  });
  const reader = pieces.pipeThrough(new DecompressionStream("deflate")).getReader();
  const chunks: BlobPart[] = [];
  let size = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    size += next.value.length;
    if (size > MAX_STATE_BYTES) {
      await reader.cancel();
      throw holdsTooMuch();
    }
    chunks.push(next.value);
  }
  return new Blob(chunks).text();
}
