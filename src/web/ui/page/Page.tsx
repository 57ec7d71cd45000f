import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Language } from "../../../core/languages/language.ts";
import { commonText } from "../../locales/play.ts";
import { Dialog, DialogButton } from "../Dialog.tsx";
import { deferred } from "../deferred.tsx";
import { Icon, IconButton } from "../Icon.tsx";
import { LettersLanguage } from "../letters-language.ts";
import "./page.css";

const AppSettings = deferred(async () => (await import("./AppSettings.tsx")).AppSettings);

export interface PageProps {
  title: string;
  /** Classes for the page. With "play" it fills the window and does not scroll. */
  class?: string;
  /** Where the back arrow leads; null for none. */
  back?: string | null;
  /** Of the words in play. */
  language?: Language;
  help?: ComponentChildren;
  /** Shown in the bar. On a phone it takes the title's place. */
  status?: ComponentChildren;
  tools?: ComponentChildren;
  banner?: ComponentChildren;
  /** This page's own settings, shown above those of the app. */
  options?: ComponentChildren | ((close: () => void) => ComponentChildren);
  children: ComponentChildren;
}

/** What stands above every page. It comes with the chores, after the first load. */
export const pageTop = signal<ComponentChildren>(null);

/** It is kept here, so that the dialog stays open when a page that was loading gives way to its game. */
const settingsOpenAt = signal<string | null>(null);

function showSettings(open: boolean): void {
  settingsOpenAt.value = open ? location.pathname : null;
}

export function Page(props: PageProps): JSX.Element {
  const { title, back = "/", help, status, tools, options, children } = props;
  const text = commonText();
  const heading = useRef<HTMLHeadingElement>(null);
  // The control that led here has gone with the page before, and the focus with it.
  useEffect(() => {
    if (document.activeElement === document.body && navigator.userActivation?.hasBeenActive)
      heading.current?.focus({ preventScroll: true });
  }, [title, props.class]);
  useEffect(() => {
    document.title = title === "Doedle" ? title : `${title} · Doedle`;
    if (settingsOpenAt.peek() !== location.pathname) showSettings(false);
  }, [title]);
  return (
    <div class={`page ${props.class ?? ""}`}>
      {pageTop.value}
      {props.banner}
      <header class={status ? "bar with-status" : "bar"}>
        {back && (
          <a class="icon-button" href={back} aria-label={back === "/" ? text.home : text.back}>
            <Icon name="back" />
          </a>
        )}
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        {status && <div class="bar-status">{status}</div>}
        <div class="bar-tools">
          {tools}
          {help && (
            <DialogButton icon="help" label={text.help}>
              {help}
            </DialogButton>
          )}
          <IconButton icon="settings" label={text.settings} onClick={() => showSettings(true)} />
          {settingsOpenAt.value === location.pathname && (
            <Dialog title={text.settings} onClose={() => showSettings(false)}>
              {typeof options === "function" ? options(() => showSettings(false)) : options}
              <AppSettings />
            </Dialog>
          )}
        </div>
      </header>
      <LettersLanguage.Provider value={props.language}>
        <main>{children}</main>
      </LettersLanguage.Provider>
    </div>
  );
}
