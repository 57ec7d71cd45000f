import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { MAX_NAME_LENGTH } from "../../../core/room/names.ts";
import { isShared } from "../../data/person/device.ts";
import { lastRound, person, syncNow } from "../../data/person/keeping.ts";
import { changeSettings, settings } from "../../data/settings.ts";
import { meText } from "../../locales/me.ts";
import { lobbyText } from "../../locales/room.ts";
import { TextField } from "../../ui/fields.tsx";
import { Page } from "../../ui/page/Page.tsx";
import { followCode, givenCode } from "../../ui/remote/given-code.ts";
import { useListener } from "../../ui/use-listener.ts";
import { Backup } from "./backup/Backup.tsx";
import { Devices } from "./Devices.tsx";
import { Joining } from "./Joining.tsx";
import { explainLackOfRoom } from "./Notices.tsx";
import { People } from "./People.tsx";
import { Privacy } from "./Privacy.tsx";
import { Recovery } from "./Recovery.tsx";
import "./me.css";

/** A QR code brings its code behind the #, from where it is taken out at once. */
function takeCarriedCode(): void {
  if (!location.hash.startsWith("#code=")) return;
  givenCode.value = followCode(location.hash) ? givenCode.peek() : "-";
  history.replaceState(null, "", "/me");
}

/** Where the person's data is just now. */
function describeKeeping(): string {
  const text = meText().state;
  const { failure, keeping = "server" } = lastRound.value ?? {};
  if (!lastRound.value) return text.saving;
  if (failure?.refused === "no-server" || keeping !== "server") return text.deviceOnly;
  if (failure) return explainLackOfRoom(failure) ?? text.waiting;
  return person.value ? text.saved : text.nothingYet;
}

export function MeScreen(): JSX.Element {
  const text = meText();
  const { query } = useLocation();
  const [hasJoined, setJoined] = useState(false);
  useLayoutEffect(takeCarriedCode, []);
  useListener(["hashchange"], takeCarriedCode);
  const close = (joined = false): void => {
    givenCode.value = null;
    setJoined(joined);
  };
  useEffect(() => {
    void syncNow();
    return close;
  }, []);
  const code = givenCode.value;
  if (code)
    return (
      <Page title={text.title} class="narrow">
        <Joining key={code} code={code} onClose={close} />
      </Page>
    );

  const hasServer = lastRound.value?.failure?.refused !== "no-server";
  // On a shared device, most come here to switch.
  const peopleFirst = isShared();
  const farewell = "deleted" in query ? text.deleted : "signed-out" in query && text.signedOut;
  const news = hasJoined ? text.joined : !person.value && farewell;
  return (
    <Page title={text.title} class="me">
      {news && (
        <p class="card me-news" role="status">
          {news}
        </p>
      )}
      <div class="me-columns">
        <div class="stack">
          {peopleFirst && <People />}
          <section class="card stack">
            <TextField
              label={lobbyText().name}
              value={settings.value.name}
              maxLength={MAX_NAME_LENGTH}
              onChange={(name) => changeSettings({ name })}
            />
            <p class="muted" role="status" data-testid="keeping">
              {describeKeeping()}
            </p>
          </section>
          {hasServer && <Devices />}
          {hasServer && <Recovery />}
        </div>
        <div class="stack">
          {!peopleFirst && <People />}
          <Backup />
          <Privacy hasServer={hasServer} />
        </div>
      </div>
    </Page>
  );
}
