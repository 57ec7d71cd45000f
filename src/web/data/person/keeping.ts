// Keeps this page's person and their data on the server, without anyone asking.

import { signal } from "@preact/signals";
import { DAY_MS } from "../../../core/base/dates.ts";
import { isRefusal } from "../../../core/base/refusal.ts";
import { isUntouched } from "../../../core/game/played.ts";
import type { PersonOrder } from "../../../core/person/person.ts";
import type { PersonView } from "../../../core/person/view.ts";
import { cleanText } from "../../../core/words/clean.ts";
import { apiAt } from "../../../protocol/client.ts";
import type { Failure } from "../../../protocol/failure.ts";
import { lacksRoom } from "../../../protocol/failure.ts";
import { arrivals, writeListeners } from "../changes.ts";
import { database } from "../database.ts";
import { HERE, local } from "../local.ts";
import { watchPacks } from "../packs.ts";
import { runsInPlay } from "../played.ts";
import { changeSettings, settings } from "../settings.ts";
import { lineOf } from "../turns.ts";
import {
  peopleHere,
  pinTab,
  removeKeys,
  removePerson,
  switchTo,
  switchToNobody,
} from "./device.ts";
import { claimOldPupils } from "./places.ts";
import { findToken, renewCookie } from "./token.ts";

/** The changes of this long go to the server together. */
const GATHER_MS = 1000;
/** How often a page that is in view asks for news, and the longest pause after a failure. */
const POLL_MS = 60_000;
const VISIT_MS = DAY_MS;
/** Sync's own notes, and what is written with each move in a room. */
const UNWATCHED = ["changed", "sync", "bases", "outbox"];

/** As the server last described them. Null until there is a person. */
export const person = signal<PersonView | null>(null);
/** How the last round ended; undefined before the first. */
export const lastRound = signal<{ failure: Failure | null; keeping?: string } | undefined>(
  undefined,
);

const keeping = local("keeping");
const server = (): ReturnType<typeof apiAt>["me"] => apiAt(location.origin, findToken).me;
const maySend = (): boolean => (keeping.get() ?? "server") === "server";
/** When the server last saw this page and set its cookie, and with whose token. */
let visited: { at: number; token: string | undefined } | null = null;

/** It reads all records, since one of an earlier release shows that its owner has yet to be told. */
export async function hasSomethingToKeep(): Promise<boolean> {
  const names = ["games", "packs", "practice"] as const;
  const records = await Promise.all(names.map((name) => database(name).all()));
  const hasBegun = runsInPlay().some((run) => !isUntouched(run));
  return hasBegun || records.some(({ length }) => length > 0) || settings.peek().name.trim() !== "";
}

/** Someone without a name stays on the device's list only if they have something to come back to. */
export async function handOver(profile: string, address?: string): Promise<void> {
  if (await hasSomethingToKeep()) changeSettings({ name: settings.peek().name });
  switchTo(profile, address);
}

/** The next exchange, if there ever is one, sends everything. */
export function forgetExchanges(): void {
  local("sync").remove();
  for (const [key] of local("changed").entries()) local("changed").remove(key);
  visited = null;
}

export function keepOnDevice(state: "leaving" | "device"): void {
  void navigator.storage?.persist?.();
  keeping.put(state);
  forgetExchanges();
}

/** Nothing of the person stays in this browser. */
export async function leaveDevice(why: "signed-out" | "deleted" = "signed-out"): Promise<never> {
  document.body.inert = true;
  // Nothing may ask to stay on a page that still holds their things.
  addEventListener("beforeunload", (event) => event.stopImmediatePropagation(), true);
  await removePerson(HERE);
  await renewCookie();
  // A game's clock may have written something meanwhile.
  removeKeys(HERE);
  switchToNobody(`/me?${why}`);
  // Nothing more may be written before the page has gone.
  return new Promise(() => {});
}

export async function tell(order: PersonOrder): Promise<Failure | null> {
  const view = await server().order(order);
  if (isRefusal(view)) return view;
  person.value = view;
  return null;
}

async function round(mustPull: boolean): Promise<Failure | null> {
  const pupils = keeping.get() === "untold" ? { claimed: 0 } : await claimOldPupils();
  if (isRefusal(pupils)) return pupils;
  if (pupils.claimed > 0) visited = null;
  const sender = await findToken(false);
  if (isRefusal(sender)) return sender;
  const isBegun = local("sync").get() !== undefined;
  // Reading the records may show that their owner has yet to be told.
  const hasData = maySend() && (isBegun || (await hasSomethingToKeep())) && maySend();
  const isPerson = sender.token !== undefined || hasData;
  const isNew = isPerson && !(visited?.token && visited.token === sender.token);
  if (!visited || isNew || Math.abs(Date.now() - visited.at) > VISIT_MS) {
    const view = isPerson ? await server().visit() : null;
    if (view && isRefusal(view)) return view;
    const failure = peopleHere().some(({ token }) => token) ? await renewCookie() : null;
    if (failure) return failure;
    person.value = view;
    visited = { at: Date.now(), token: local("token").get() };
  }
  if (isPerson && keeping.get() === "leaving") {
    const failure = await tell({ type: "keep-data", keepsData: false });
    if (failure) return failure;
    keeping.put("device");
  }
  if (!isPerson || !maySend()) return null;

  const { exchange } = await import("../sync/exchange.ts");
  const failure = await exchange(server(), mustPull);
  // The server reads none of the data, so it is told the name that a new device is to be shown.
  const name = cleanText(settings.peek().name).slice(0, 200);
  return failure || name === person.peek()?.name ? failure : tell({ type: "rename", name });
}

/** Rounds run one at a time, and so does whatever must not meet one. */
export const inLine = lineOf(`doedle-sync${HERE}`);

/** Null if the server has all that it is to have. */
export function syncNow(mustPull = true): Promise<Failure | null> {
  return inLine(async function attempt(): Promise<Failure | null> {
    // Without a network, the code of an exchange may not load.
    const failure = await round(mustPull).catch((): Failure => ({ refused: "unreachable" }));
    if (failure?.refused === "signed-out") return leaveDevice();
    if (failure?.refused === "data-not-kept") keepOnDevice("device");
    else if (failure?.refused === "person-expired" || failure?.refused === "person-removed") {
      // What the operator has deleted must not come back by itself.
      if (failure.refused === "person-removed") keepOnDevice("leaving");
      // What this browser still has becomes a new person's.
      local("token").remove();
      forgetExchanges();
    } else {
      lastRound.value = { failure, keeping: keeping.get() };
      return failure;
    }
    return attempt();
  });
}

export function startKeeping(): void {
  pinTab();
  // Whichever tab takes in news says so on this channel.
  watchPacks(() => arrivals.value++);
  let timer: ReturnType<typeof setTimeout> | undefined;
  let [pauseMs, hasFailed, isGathering] = [GATHER_MS, false, false];
  const run = async (mustPull: boolean): Promise<void> => {
    clearTimeout(timer);
    isGathering = false;
    const failure = await syncNow(mustPull || hasFailed);
    hasFailed = failure !== null && !lacksRoom(failure);
    pauseMs = hasFailed ? Math.min(POLL_MS, 2 * pauseMs) : GATHER_MS;
    if (isGathering) return;
    clearTimeout(timer);
    timer = setTimeout(
      () => (hasFailed || !document.hidden) && run(true),
      hasFailed ? pauseMs : POLL_MS,
    );
  };
  writeListeners.add((name) => {
    if (UNWATCHED.includes(name) || isGathering || hasFailed) return;
    isGathering = true;
    clearTimeout(timer);
    timer = setTimeout(() => run(false), GATHER_MS);
  });
  // A page that is put away may never run again, so what it has gathered goes at once.
  document.addEventListener(
    "visibilitychange",
    () => (isGathering || !document.hidden) && run(!document.hidden),
  );
  for (const type of ["online", "focus"]) addEventListener(type, () => run(true));
  void run(true);

  // They have signed out in another tab.
  let token = local("token").get();
  writeListeners.add((name) => {
    if (name === "token") token = local("token").get();
  });
  local("token").watch(() => {
    if (token && local("token").get() !== token) location.replace("/me");
    token = local("token").get();
  });
}
