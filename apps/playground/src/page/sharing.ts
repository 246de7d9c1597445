import { byId } from "./dom.js";
import { decodeLink, encodeLink, LinkError } from "./state/link.js";
import type { State, Store } from "./state/state.js";
import { toast } from "./toast.js";

/** The state in the page's address, if there is one. A link that cannot be opened gets a message. */
export async function stateOfLink(): Promise<State | undefined> {
  return location.hash ? decodeLink(location.hash).catch(report) : undefined;
}

export function setUpSharing(store: Store): void {
  /** The address holds a link only for as long as the link is true. */
  let linked = store.state;
  store.watch("all", (state) => {
    if (state !== linked && location.hash) history.replaceState(null, "", location.pathname + location.search);
  });

  const open = async (): Promise<void> => {
    const { hash } = location;
    const state = await stateOfLink();
    if (!state) return;
    store.update(state);
    show(hash);
  };
  const show = (fragment: string): void => {
    linked = store.state;
    history.replaceState(null, "", fragment);
  };
  const share = async (): Promise<void> => {
    show(await encodeLink(store.state));
    try {
      await navigator.clipboard.writeText(location.href);
      toast("Link copied. It holds the source itself: nothing was uploaded.");
    } catch {
      toast("The link is in the address bar. It holds the source itself: nothing was uploaded.");
    }
  };
  addEventListener("hashchange", () => void open());
  byId("share").addEventListener("click", () => void share().catch(report));
}

function report(error: unknown): undefined {
  if (!(error instanceof LinkError)) throw error;
  toast(error.message, "error");
}
