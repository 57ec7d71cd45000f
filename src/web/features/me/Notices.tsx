import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { MAX_DATA_MEGABYTES } from "../../../core/person/person.ts";
import { type Failure, lacksRoom } from "../../../protocol/failure.ts";
import { local } from "../../data/local.ts";
import { isShared } from "../../data/person/device.ts";
import { keepOnDevice, lastRound, syncNow } from "../../data/person/keeping.ts";
import { storageProblem } from "../../data/problem.ts";
import { settings } from "../../data/settings.ts";
import { noticesText } from "../../locales/notices.ts";
import { Banner } from "../../ui/Banner.tsx";
import { Button } from "../../ui/Button.tsx";
import { PlaceIcon } from "../../ui/PlaceIcon.tsx";
import "../../ui/banner.css";
import "./notices.css";

/** The warnings that have been closed on this page. */
const closed = signal<readonly string[]>([]);

/** Null unless the server has no room for this person's latest changes. */
export function explainLackOfRoom(failure: Failure | null | undefined): string | null {
  if (!lacksRoom(failure)) return null;
  const text = noticesText();
  return failure?.refused === "data-full" ? text.full(MAX_DATA_MEGABYTES) : text.noRoom;
}

function Upgraded(): JSX.Element {
  const text = noticesText();
  const choose = (where: "server" | "leaving"): void => {
    if (where === "server") local("keeping").put(where);
    else keepOnDevice(where);
    lastRound.value = { failure: null, keeping: where };
    void syncNow();
  };
  return (
    <aside class="banner upgraded" aria-label={text.upgradedTitle}>
      <p>
        {text.upgraded} <a href="/privacy">{text.more}</a>
      </p>
      <Button label={text.agree} onClick={() => choose("server")} />
      <Button label={text.deviceOnly} look="link" onClick={() => choose("leaving")} />
    </aside>
  );
}

function WhoIsHere(): JSX.Element {
  const text = noticesText();
  return (
    <aside class="who-is-here not-printed" aria-label={text.whoIsHere}>
      <PlaceIcon name="person" />
      <bdi class="display">{settings.value.name.trim() || text.guest}</bdi>
      <a href="/me">{text.switch}</a>
    </aside>
  );
}

/** What stands above every page: who is there on a shared device, and what they must know about their data. */
export function Notices(): JSX.Element {
  const text = noticesText();
  const { failure, keeping } = lastRound.value ?? {};
  // One at a time, since a game must still fit the screen.
  const warning = [
    storageProblem.value && text.storage[storageProblem.value],
    explainLackOfRoom(failure),
  ].find((each) => each && !closed.value.includes(each));
  const close = (): void => {
    closed.value = [...closed.value, warning || ""];
  };
  return (
    <>
      {isShared() && <WhoIsHere />}
      {warning ? (
        <Banner onClose={close}>{warning}</Banner>
      ) : (
        keeping === "untold" && !failure && <Upgraded />
      )}
    </>
  );
}
