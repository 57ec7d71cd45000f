import { DAY_MS } from "../../core/base/dates.ts";
import { isRefusal } from "../../core/base/refusal.ts";
import type { ClassEvent, SchoolClass } from "../../core/class/class.ts";
import { changed, evolveClass, isThere, NO_CLASS } from "../../core/class/class.ts";
import type { Decided } from "../../core/class/orders.ts";
import type { Answer } from "../../protocol/failure.ts";
import { CACHE_BYTES } from "../limits.ts";
import type { Services } from "../services.ts";
import { SharedStreams } from "../streams/shared.ts";

/** A class's use is noted at most this often. */
const USE_MS = DAY_MS;

export interface FoundClass extends SchoolClass {
  readonly code: string;
}

export const classKey = (code: string): string => `g:${code}`;
/** Its records are named by the classes in which that person has had a place. */
const memberKey = (hash: string): string => `m:${hash}`;

/** Where classes are kept: a stream for each. */
export class ClassStreams {
  readonly services: Services;
  readonly now: () => number;
  readonly streams: SharedStreams<SchoolClass, ClassEvent>;
  /** A removal may have been cut short, by a failure or by the end of the last run. */
  needsSweep = true;

  constructor(services: Services, now: () => number) {
    this.services = services;
    this.now = now;
    this.streams = new SharedStreams(NO_CLASS, evolveClass, CACHE_BYTES.classes, services, {
      kind: "class",
      isThere,
    });
  }

  /** Blank if there is none. */
  async current(code: string): Promise<FoundClass> {
    return { ...(await this.streams.current(classKey(code))), code };
  }

  async submit(code: string, decide: (group: SchoolClass) => Decided): Answer<FoundClass> {
    const group = await this.streams.change(classKey(code), decide);
    return isRefusal(group) ? group : { ...group, code };
  }

  /** Keeps the class, which the caller has just read, from being deleted as unused. */
  async noteUse(code: string, read: SchoolClass): Promise<void> {
    const isDue = (group: SchoolClass): boolean =>
      isThere(group) && this.now() - group.usedAt >= USE_MS;
    if (isDue(read))
      await this.submit(code, (group) => (isDue(group) ? [changed({ usedAt: this.now() })] : []));
  }

  /** Call it before the person gets their place, so that no place is ever missing from their list. */
  listFor(holder: string, code: string): Promise<boolean> {
    return this.services.store.putRecords(memberKey(holder), [[code, {}]]);
  }

  unlistFor(holder: string, code: string): Promise<void> {
    return this.services.store.deleteRecord(memberKey(holder), code);
  }

  /** Each class in which one of them has had a place. Whether they still have it is for the class to say. */
  async classesOf(holders: readonly string[]): Promise<FoundClass[]> {
    const classes: FoundClass[] = [];
    for (const code of await this.services.store.recordNames(holders.map(memberKey)))
      classes.push(await this.current(code));
    return classes.filter(isThere);
  }
}
