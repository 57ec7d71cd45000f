import { groupBy } from "../../core/base/group.ts";
import { isRefusal } from "../../core/base/refusal.ts";
import { parseCode } from "../../core/room/code.ts";
import { reasonOf } from "../setup-error.ts";
import type { Extent } from "../store/inventory.ts";
import type { Store } from "../store/store.ts";
import { codeOf, KINDS, type Kind } from "./journal.ts";
import { type Estate, type Facts, THINGS } from "./kinds.ts";

export interface Thing extends Facts, Extent {
  readonly kind: Kind;
  /** Its code, or a person's whole id. */
  readonly id: string;
  /** It has results, attempts or data beside its own stream. */
  readonly hasParts: boolean;
}

/** The kind of thing that a code or a link is for. Anything else can only be a person's. */
export function kindOf(text: string): { kind: Kind; code: string } {
  for (const kind of KINDS) {
    const { route } = THINGS[kind];
    const code = route && parseCode(text, route);
    if (code) return { kind, code };
  }
  return { kind: "person", code: text.trim().toLowerCase() };
}

/** What is stored, as of about the time at which each kind is first asked for. Make one for each job. */
export class Catalogue {
  readonly #all: Estate;
  readonly #store: Store;
  readonly #parts = new Map<Kind, Map<string, string[]>>();

  constructor(all: Estate) {
    this.#all = all;
    this.#store = all.people.services.store;
  }

  async #idsOf(kind: Kind): Promise<string[]> {
    const keys = await this.#store.inventory.keys(THINGS[kind]);
    return keys.map((key) => key.slice(key.indexOf(":") + 1));
  }

  async #partsOf(kind: Kind, id: string): Promise<string[]> {
    const { parts: prefix } = THINGS[kind];
    if (prefix && !this.#parts.has(kind)) {
      const keys = await this.#store.inventory.keys({ prefix });
      this.#parts.set(
        kind,
        groupBy(keys, (key) => key.split(":")[1] ?? ""),
      );
    }
    return this.#parts.get(kind)?.get(id) ?? [];
  }

  /** One that cannot be read is described all the same, so that it can be found and deleted. */
  async describe(kind: Kind, id: string): Promise<Thing | null> {
    const { prefix, read } = THINGS[kind];
    const facts = await read(this.#all, id).catch(
      (error): Facts => ({
        title: "",
        holders: [],
        names: [],
        details: { error: reasonOf(error) },
        isJoined: true,
      }),
    );
    if (!facts) return null;
    const parts = await this.#partsOf(kind, id);
    const extent = await this.#store.inventory.weigh([prefix ? `${prefix}:${id}` : id, ...parts]);
    // It may have been deleted in between.
    return extent.lastAt > 0 ? { kind, id, ...facts, ...extent, hasParts: parts.length > 0 } : null;
  }

  async *list(kinds: readonly Kind[] = KINDS): AsyncGenerator<Thing> {
    for (const kind of kinds) {
      for (const id of await this.#idsOf(kind)) {
        const thing = await this.describe(kind, id);
        if (thing) yield thing;
      }
    }
  }

  /** By its code or its link. A league is also found by an invite code that it has had. */
  async find(text: string): Promise<Thing | null> {
    const { kind, code } = kindOf(text);
    if (kind === "person") {
      const id = (await this.#idsOf(kind)).find((each) => codeOf(each) === code);
      return id ? this.describe(kind, id) : null;
    }
    const league = kind === "league" ? await this.#all.leagues.open(code) : null;
    return this.describe(kind, league && !isRefusal(league) ? league.code : code);
  }
}
