import { button, html } from "./dom.js";

const MARGIN = 8;

export interface MenuItem {
  readonly title: string;
  readonly detail: string;
  readonly choose: () => unknown;
}

/** Makes a popover open below `opener`, with the arrow keys moving through its items. */
export function attachMenu(menu: HTMLElement, opener: HTMLElement): void {
  menu.addEventListener("beforetoggle", () => {
    const { right, bottom } = opener.getBoundingClientRect();
    menu.style.setProperty("--top", `${bottom + MARGIN / 2}px`);
    menu.style.setProperty("--right", `${Math.max(MARGIN, innerWidth - right)}px`);
  });
  const move = (event: KeyboardEvent): void => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step || !menu.matches(":popover-open")) return;
    event.preventDefault();
    const items = [...menu.querySelectorAll("button")];
    const current = items.findIndex((item) => item === document.activeElement);
    items.at(current < 0 ? Math.min(step, 0) : (current + step) % items.length)?.focus();
  };
  menu.addEventListener("keydown", move);
  opener.addEventListener("keydown", move);
}

export function fillMenu(menu: HTMLElement, items: readonly MenuItem[]): void {
  const buttons = items.map(({ title, detail, choose }) => {
    const onClick = (): void => {
      menu.hidePopover();
      choose();
    };
    return button({}, onClick, html("strong", {}, title), " ", html("span", {}, detail));
  });
  menu.replaceChildren(...buttons);
}
