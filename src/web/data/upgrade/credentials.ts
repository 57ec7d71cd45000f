// Versions 1 and 2 had a key for homework and leagues, and a token for each seat and each pupil. The
// server makes each of them a person's, and the browser then forgets it.

import { isRefusal } from "../../../core/base/refusal.ts";
import { tokenSchema } from "../../../core/game/schemas.ts";
import { MAX_PEOPLE_ON_DEVICE } from "../../../core/person/person.ts";
import type { Api } from "../../../protocol/client.ts";
import type { Failure } from "../../../protocol/failure.ts";
import { isPassing } from "../../../protocol/failure.ts";
import { HERE, local } from "../local.ts";

/** Who had a seat, and who was a pupil, by code. They are in the first profile, for anyone to claim. */
export type OldPlaces = "people" | "pupils";

/** A token in the address, from a link that an earlier release made. */
export function carriedTokens(name: "key" | "seat" | "pupil"): string[] {
  return location.hash.startsWith(`#${name}=`) ? (location.hash.match(/[0-9a-f]{32}/g) ?? []) : [];
}

export function oldTokens(places: OldPlaces, code: string): string[] {
  return (local(places, "").get(code) ?? []).map(({ token }) => token);
}

/** Call it once the tokens are that profile's. A pupil's waiting move goes along. */
export function forgetOldTokens(tokens: readonly string[], profile: string): void {
  for (const kept of [local("people", ""), local("pupils", "")]) {
    for (const [code, all] of kept.entries()) {
      const others = all.filter(({ token }) => !tokens.includes(token));
      if (others.length === 0) kept.remove(code);
      else if (others.length < all.length) kept.put(others, code);
    }
  }
  for (const [key, move] of local("outbox", "").entries()) {
    const [code, start = ""] = key.split(":");
    if (!tokens.some((token) => token.slice(0, 8) === start)) continue;
    local("outbox", profile).put(move, `${code}:pupil:${move.id}`);
    local("outbox", "").remove(key);
  }
}

function ownKeys(): string[] {
  const seats = local("seat")
    .entries()
    .map(([, token]) => token);
  // The key that came by link last has always counted first.
  return [...seats, ...(local("keys").get() ?? []).toReversed()];
}

/** Those that are this person's beyond doubt, also from a link. */
export function hasOwnKeys(): boolean {
  const carried = carriedTokens("key");
  if (carried.length > 0) {
    const others = (local("keys").get() ?? []).filter((key) => !carried.includes(key));
    local("keys").put([...others, ...carried]);
    history.replaceState(null, "", location.pathname);
  }
  return ownKeys().length > 0;
}

export async function adoptOwnKeys({ me }: Api): Promise<Failure | null> {
  const keys = ownKeys();
  for (let at = 0; at < keys.length; at += MAX_PEOPLE_ON_DEVICE) {
    const some = keys.slice(at, at + MAX_PEOPLE_ON_DEVICE);
    const answer = await me.adopt({
      keys: some.filter((key) => tokenSchema.safeParse(key).success),
    });
    // Keys that are turned down for good stay here, and must not hold up every other request.
    if (isRefusal(answer)) return isPassing(answer) ? answer : null;
  }
  for (const [code] of local("seat").entries()) {
    local("seated").put({ name: "" }, code);
    local("seat").remove(code);
  }
  forgetOldTokens(keys, HERE);
  if (ownKeys().every((key) => keys.includes(key))) local("keys").remove();
  return null;
}
