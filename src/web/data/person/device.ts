// The people who use this browser. Each has a profile: all of the collections, under a name of its own.

import { clear, createStore } from "idb-keyval";
import { MAX_PEOPLE_ON_DEVICE } from "../../../core/person/person.ts";
import { randomId } from "../id.ts";
import { HERE, HERE_KEY, local, prefixOf, storedKeys, withStorage } from "../local.ts";
import { changeSettings, settings } from "../settings.ts";

export interface PersonHere {
  readonly profile: string;
  /** Empty if they have given none. */
  readonly name: string;
  /** Absent until the server has been asked to keep something of theirs. */
  readonly token?: string;
}

function personAt(profile: string): PersonHere {
  const name = local("settings", profile).get("name")?.name?.trim() ?? "";
  return { profile, name, token: local("token", profile).get() };
}

/** This page's own person comes first. Another counts once they have a name or a token. */
export function peopleHere(): PersonHere[] {
  const profiles = storedKeys("doedle:").flatMap(
    (key) => /^doedle:\d+(@\w+|):(token:|settings:name)/.exec(key)?.[1] ?? [],
  );
  return [...new Set([HERE, ...profiles.sort()])].map(personAt);
}

/** Someone who came after the first, or said that the device is shared, has a profile with a name. */
export function isShared(): boolean {
  return HERE !== "" || peopleHere().length > 1;
}

export function hasRoomForPerson(): boolean {
  return peopleHere().length < MAX_PEOPLE_ON_DEVICE;
}

const newProfile = (): string => `@${randomId().slice(0, 8)}`;

/** Returns their profile. One who is new, and not from another device, begins with this page's choices. */
export function addPerson({ name, token }: Omit<PersonHere, "profile">, isNew: boolean): string {
  const profile = newProfile();
  for (const [id, value] of isNew ? local("settings").entries() : [])
    local("settings", profile).put(value, id);
  local("settings", profile).put({ name }, "name");
  const keeping = isNew && local("keeping").get();
  if (keeping === "device" || keeping === "leaving") local("keeping", profile).put("leaving");
  if (token) local("token", profile).put(token);
  return profile;
}

/** A tab stays with its person when another tab switches. A new one has whoever was there last. */
export function pinTab(profile = HERE): void {
  withStorage(() => sessionStorage.setItem(HERE_KEY, profile));
}

/** All that a page holds in memory is its person's, so another needs a new page. */
export function switchTo(profile: string, address?: string): void {
  withStorage((storage) =>
    profile ? storage.setItem(HERE_KEY, profile) : storage.removeItem(HERE_KEY),
  );
  pinTab(profile);
  if (address) history.replaceState(null, "", address);
  location.reload();
}

/** Tokens of earlier releases that nobody has claimed are other people's, and stay. */
const UNCLAIMED = /^doedle:\d+:(people|pupils):/;

export function removeKeys(profile: string, start = ""): void {
  for (const key of storedKeys(prefixOf(profile) + start))
    if (!UNCLAIMED.test(key)) withStorage((storage) => storage.removeItem(key));
}

export async function removePerson(profile: string): Promise<void> {
  const { IN_DATABASE } = await import("../collections.ts");
  // Without its state, no tab takes in anything more. The token goes last, so a removal that is cut short comes again.
  removeKeys(profile, "sync:");
  for (const name of Object.keys(IN_DATABASE)) {
    await clear(createStore(`doedle-${name}${profile}`, name)).catch(() => undefined);
    // This waits for every tab to let go, so the first profile, which is used again, is only cleared.
    if (profile) globalThis.indexedDB?.deleteDatabase(`doedle-${name}${profile}`);
  }
  removeKeys(profile);
}

/** Whoever comes next must not find themselves in someone else's profile. */
export function switchToNobody(address: string): void {
  const isFirstFree = HERE === "" || !peopleHere().some(({ profile }) => profile === "");
  switchTo(isFirstFree ? "" : newProfile(), address);
}

/** A name that is given for one room or league is the person's only if they have none yet. */
export function nameIfUnnamed(name: string): void {
  if (!settings.peek().name.trim() && name.trim()) changeSettings({ name });
}
