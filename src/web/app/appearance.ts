import { effect, signal } from "@preact/signals";
import { settings } from "../data/settings.ts";
import { chooseLocale } from "../locales/areas.ts";
import { locale } from "../locales/locale.ts";

/** Keeps the document's theme, contrast and language in step with the settings and the device. */
export function followAppearance(): void {
  const query = matchMedia("(prefers-color-scheme: dark)");
  const deviceIsDark = signal(query.matches);
  query.addEventListener("change", () => {
    deviceIsDark.value = query.matches;
  });
  effect(() => {
    const { theme, highContrast, interfaceLanguage } = settings.value;
    const root = document.documentElement;
    root.lang = locale.value;
    // Without a network, texts that are not here yet leave the menus as they are.
    chooseLocale(interfaceLanguage).catch(() => undefined);
    root.dataset.theme = theme === "auto" ? (deviceIsDark.value ? "dark" : "light") : theme;
    root.dataset.contrast = highContrast ? "high" : "normal";
    const paper = getComputedStyle(root).getPropertyValue("--paper");
    document.querySelector('meta[name="theme-color"]')?.setAttribute("content", paper);
  });
}
