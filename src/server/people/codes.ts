import { isRefusal, refuse } from "../../core/base/refusal.ts";
import type { CodeUse, Person } from "../../core/person/person.ts";
import { admit, changed, opensTo, PAIRING_MS } from "../../core/person/person.ts";
import type { SecretKind } from "../../core/room/code.ts";
import { drawCode } from "../../core/room/code.ts";
import type { Answer } from "../../protocol/failure.ts";
import { hashToken, secureRandom } from "../secrets.ts";
import { orSweep } from "../sweep.ts";
import type { Caller, Found, PeopleStreams } from "./streams.ts";
import { codeKey } from "./streams.ts";

export function hashesOf({ pairing, recoveries }: Person, kind: SecretKind): readonly string[] {
  return (kind === "recovery" ? recoveries : [pairing]).flatMap((code) => code?.hash ?? []);
}

/** Draws a code that leads to a person, and has `note` put its hash into their stream. Only that hash is stored. */
export async function issueCode(
  streams: PeopleStreams,
  { id, replaces }: { id: string; replaces: readonly string[] },
  kind: SecretKind,
  note: (hash: string) => Answer<Found>,
): Answer<{ code: string }> {
  const { store } = streams.services;
  const code = drawCode(secureRandom, kind);
  const hash = hashToken(code);
  if ((await store.append(codeKey(hash), 0, [{ person: id }])) !== "saved")
    return refuse("not-saved");
  const person = await note(hash);
  if (isRefusal(person)) return person;
  await orSweep(streams, () => store.wipe(replaces.map(codeKey)));
  return { code };
}

/** It takes the place of their last code of that kind. */
export function makeCode(
  streams: PeopleStreams,
  caller: Caller,
  kind: SecretKind,
): Answer<{ code: string }> {
  return issueCode(streams, { id: caller.id, replaces: hashesOf(caller, kind) }, kind, (hash) => {
    const pairing = { hash, until: streams.now() + PAIRING_MS };
    return streams.change(caller, () => [
      changed(kind === "pairing" ? { pairing } : { recoveries: [{ hash, by: caller.tokenHash }] }),
    ]);
  });
}

/** Whose code it is, if it holds. This does not use it up. */
export async function ownerOfCode(
  streams: PeopleStreams,
  code: string,
  tokenHash: string,
): Answer<Found & { use: CodeUse }> {
  const use = { hash: hashToken(code), tokenHash, now: streams.now() };
  const [commit] = await streams.services.store.read(codeKey(use.hash), 0);
  const maker = commit?.events[0] as { person: string } | undefined;
  const owner = maker && (await streams.find(maker.person));
  return owner && opensTo(owner, use) ? { ...owner, use } : refuse("wrong-code");
}

/**
 * Merges the caller into the code's owner, and gives the caller as they are left. It takes a commit
 * in each stream. If the second fails, the same device can give the same code again.
 */
export async function joinByCode(
  streams: PeopleStreams,
  caller: Caller,
  code: string,
): Answer<Found> {
  const owner = await ownerOfCode(streams, code, caller.tokenHash);
  if (isRefusal(owner) || owner.id === caller.id) return owner;
  const newcomer = await streams.change(caller, () => []);
  if (isRefusal(newcomer)) return newcomer;
  const admitted = await streams.submit(owner.id, (person) => admit(person, newcomer, owner.use));
  if (isRefusal(admitted)) return admitted;
  // Someone who has joined the caller meanwhile has not been admitted, and would be left behind.
  // The same check keeps people who join each other at once from leading to each other in a ring.
  return streams.submit(caller.id, ({ version }) =>
    version === newcomer.version ? [changed({ leadsTo: owner.id })] : refuse("not-saved"),
  );
}
