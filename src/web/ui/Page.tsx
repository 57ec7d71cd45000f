import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { HelpTopic } from "../help/Help.tsx";
import { commonText } from "../i18n/common.ts";
import { storageProblem } from "../storage/envelope.ts";
import { DialogButton } from "./Dialog.tsx";
import { deferred } from "./deferred.tsx";
import { Icon, IconButton } from "./Icon.tsx";
import "./page.css";

const Help = deferred(async () => (await import("../help/Help.tsx")).Help);
const AppSettings = deferred(async () => (await import("../settings/AppSettings.tsx")).AppSettings);

interface PageProps {
  title: string;
  /** Classes for the page. With "play" it fills the window and does not scroll. */
  class?: string;
  /** Where the back arrow leads; null for none. */
  back?: string | null;
  help?: HelpTopic;
  /** Shown in the bar. On a phone it takes the title's place. */
  status?: ComponentChildren;
  tools?: ComponentChildren;
  /** This page's own settings, shown above those of the app. */
  options?: ComponentChildren | ((close: () => void) => ComponentChildren);
  children: ComponentChildren;
}

export function Page(props: PageProps): JSX.Element {
  const { title, back = "/", help, status, tools, options, children } = props;
  const text = commonText();
  useEffect(() => {
    document.title = title === "Doedle" ? title : `${title} · Doedle`;
  }, [title]);
  return (
    <div class={`page ${props.class ?? ""}`}>
      <StorageWarning />
      <header class={status ? "bar with-status" : "bar"}>
        {back && (
          <a class="icon-button" href={back} aria-label={back === "/" ? text.home : text.back}>
            <Icon name="back" />
          </a>
        )}
        <h1>{title}</h1>
        {status && <div class="bar-status">{status}</div>}
        <div class="bar-tools">
          {tools}
          {help && (
            <DialogButton icon="help" label={text.help}>
              <Help topic={help} />
            </DialogButton>
          )}
          <DialogButton icon="settings" label={text.settings}>
            {(close) => (
              <>
                {typeof options === "function" ? options(close) : options}
                <AppSettings />
              </>
            )}
          </DialogButton>
        </div>
      </header>
      <main>{children}</main>
    </div>
  );
}

let dismissed: string | null = null;

function StorageWarning(): JSX.Element | null {
  const problem = storageProblem.value;
  if (!problem || problem === dismissed) return null;
  const dismiss = (): void => {
    dismissed = problem;
    storageProblem.value = null;
  };
  return (
    <div class="storage-warning" role="alert">
      {commonText().storage[problem]}
      <IconButton icon="close" label={commonText().close} onClick={dismiss} />
    </div>
  );
}
