// A pass is a pupil's card or a teacher's invitation. A small stream leads from its code to its class,
// and whether it holds is for that class to say.

import { isRefusal, refuse } from "../../core/base/refusal.ts";
import { type ClassPupil, passOf } from "../../core/class/class.ts";
import type { PassKind } from "../../core/room/code.ts";
import type { Answer } from "../../protocol/failure.ts";
import { claimFreeCode } from "../free-code.ts";
import { hashToken } from "../secrets.ts";
import { orSweep } from "../sweep.ts";
import type { ClassStreams, FoundClass } from "./streams.ts";

const passKey = (code: string): string => `y:${hashToken(code)}`;

export interface FoundPass {
  readonly group: FoundClass;
  /** Null for an invitation. */
  readonly pupil: ClassPupil | null;
}

export async function findPass(classes: ClassStreams, code: string): Answer<FoundPass> {
  const commits = await classes.services.store.read(passKey(code), 0);
  for (const { events } of commits.toReversed()) {
    const group = await classes.current((events[0] as { class: string }).class);
    const pass = passOf(group, code, classes.now());
    if (pass) return { group, ...pass };
  }
  return refuse("wrong-card");
}

/** Deletes what leads from those of the codes that no longer hold. */
export async function retirePasses(classes: ClassStreams, codes: readonly string[]): Promise<void> {
  for (const code of codes)
    if (isRefusal(await findPass(classes, code)))
      await classes.services.store.wipe([passKey(code)]);
}

/** Gives `use` fresh codes that lead to the class. Any that it leaves unused are deleted again. */
export async function withNewPasses(
  classes: ClassStreams,
  wanted: { readonly class: string; readonly kind: PassKind; readonly count: number },
  use: (codes: readonly string[]) => Answer<FoundClass>,
): Answer<FoundClass> {
  const claim = async (code: string): Promise<object> => {
    const outcome = await classes.services.store.append(passKey(code), 0, [
      { class: wanted.class },
    ]);
    return outcome === "saved" ? {} : refuse(outcome === "taken" ? "code-taken" : "not-saved");
  };
  const drawn = await Promise.all(
    Array.from({ length: wanted.count }, () => claimFreeCode(wanted.kind, claim)),
  );
  const codes = drawn.flatMap((each) => (isRefusal(each) ? [] : each.code));
  const group = drawn.find(isRefusal) ?? (await use(codes));
  const unused = codes.filter((code) => isRefusal(group) || !passOf(group, code, classes.now()));
  await orSweep(classes, () => retirePasses(classes, unused));
  return group;
}

/** For a pupil who moves: their card leads to that class too. False if that is not stored. */
export async function forwardPass(
  classes: ClassStreams,
  code: string,
  to: string,
): Promise<boolean> {
  const { store } = classes.services;
  const sequence = ((await store.lastSequence(passKey(code))) ?? -1) + 1;
  return (await store.append(passKey(code), sequence, [{ class: to }])) === "saved";
}
