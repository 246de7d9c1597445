import { byId } from "./dom.js";
import { loadTheme, saveTheme } from "./state/storage.js";

/** The page follows the system's colour scheme until the user chooses one. */
export function setUpTheme(): void {
  const { dataset } = document.documentElement;
  const stored = loadTheme();
  if (stored) dataset.theme = stored;
  byId("theme").addEventListener("click", () => {
    const isDark = dataset.theme ? dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
    saveTheme((dataset.theme = isDark ? "light" : "dark"));
  });
}
