import { isRefusal, refuse } from "../../core/base/refusal.ts";
import type { Decided, Person, PersonEvent } from "../../core/person/person.ts";
import { begin, evolvePerson, findAccessFault, NOBODY } from "../../core/person/person.ts";
import type { Answer } from "../../protocol/failure.ts";
import { CACHE_BYTES } from "../limits.ts";
import type { Services } from "../services.ts";
import { SharedStreams, stepOf } from "../streams/shared.ts";

export interface Found extends Person {
  readonly id: string;
}

/** Whoever sent a request with a token. They may have no stream yet. */
export interface Caller extends Found {
  /** Of their device. */
  readonly tokenHash: string;
}

export const personKey = (id: string): string => `p:${id}`;
export const dataKey = (id: string): string => `s:${id}`;
/** Its one commit names the person who made the code. Whether the code holds is in their stream. */
export const codeKey = (hash: string): string => `x:${hash}`;

export function isNobody({ holders, leadsTo, ended }: Person): boolean {
  return holders.length === 0 && !leadsTo && !ended;
}

export function isSomeone({ holders, leadsTo, ended }: Person): boolean {
  return holders.length > 0 && !leadsTo && !ended;
}

/** Where people are kept: a stream for each, under the hash of a token. */
export class PeopleStreams {
  readonly services: Services;
  readonly now: () => number;
  readonly people: SharedStreams<Person, PersonEvent>;
  /** A removal may have been cut short, by a failure or by the end of the last run. */
  needsSweep = true;

  constructor(services: Services, now: () => number = Date.now) {
    this.services = services;
    this.now = now;
    this.people = new SharedStreams(NOBODY, evolvePerson, CACHE_BYTES.people, services, {
      kind: "person",
      // One who is merged into another lives on there.
      isThere: (person) => !isNobody(person) && !person.ended,
    });
  }

  /** The person of that id, or the one into whom they were merged. */
  async find(id: string): Promise<Found> {
    const person = await this.people.current(personKey(id));
    return person.leadsTo ? this.find(person.leadsTo) : { ...person, id };
  }

  /** A token that the server has never seen is a new person's, who holds nothing yet. */
  async identify(tokenHash: string): Answer<Caller> {
    const person = await this.find(tokenHash);
    if (!isNobody(person)) return findAccessFault(person, tokenHash) ?? { ...person, tokenHash };
    return { ...person, holders: [tokenHash], tokenHash };
  }

  async submit(id: string, decide: (person: Person) => Decided): Answer<Found> {
    const { state, failure } = await this.people.submit(personKey(id), (person) =>
      // They were merged a moment ago. The next try finds the one they have become.
      stepOf(person.leadsTo ? refuse("not-saved") : decide(person)),
    );
    return failure ?? { ...state, id };
  }

  /** Decides only if the device is still theirs. The first change brings the person into being. */
  async change({ id, tokenHash }: Caller, decide: (person: Person) => Decided): Answer<Caller> {
    const found = await this.submit(id, (stored) => {
      const first = isNobody(stored) ? begin(tokenHash, this.now()) : [];
      const person = first.reduce(evolvePerson, stored);
      const decided = findAccessFault(person, tokenHash) ?? decide(person);
      return isRefusal(decided) ? decided : [...first, ...decided];
    });
    return isRefusal(found) ? found : { ...found, tokenHash };
  }
}
