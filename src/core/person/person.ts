import * as z from "zod/mini";
import { DAY_MS } from "../base/dates.ts";
import { type Refusal, refuse } from "../base/refusal.ts";
import { textUpTo } from "../game/schemas.ts";
import { cleanText } from "../words/clean.ts";

const MAX_DEVICES = 50;
export const MAX_PEOPLE_ON_DEVICE = 60;
export const MAX_DATA_MEGABYTES = 50;
export const PAIRING_MS = 10 * 60_000;
/** A person is deleted this long after their last visit. No browser keeps a cookie for longer. */
export const PERSON_DAYS = 400;
const MAX_HOLDERS = 2000;
/** A device's visits are noted at most this often. */
const VISIT_MS = DAY_MS;

export interface Device {
  readonly tokenHash: string;
  /** Such as "Safari · iOS". */
  readonly label: string;
  readonly addedAt: number;
  readonly seenAt: number;
}

/** A person's id is the hash of their first device's token, so it needs no request to get one. */
export interface Person {
  /**
   * The hashes under which they hold seats, homework and places: their own id, those of people who
   * were merged into them, and the keys of earlier releases. Where two hold a place, the first counts.
   */
  readonly holders: readonly string[];
  /** Those of the holders that are keys. Another person may have adopted one too. */
  readonly keys: readonly string[];
  readonly devices: readonly Device[];
  readonly name: string;
  /** False once they have chosen to keep their packs, games and settings off the server. */
  readonly keepsData: boolean;
  /** `usedBy` lets the device that used the code send it again, in case its answer was lost. */
  readonly pairing: { hash: string; until: number; usedBy?: string } | null;
  /** Their recovery code, and those of people who were merged into them. `by` is the device that made it. */
  readonly recoveries: readonly { hash: string; by: string }[];
  /** The prints of the creator keys that they have entered. One holds for as long as the server has that key. */
  readonly creatorKeys: readonly string[];
  /** The id of the person into whom this one was merged. */
  readonly leadsTo: string | null;
  /** "removed" is the operator's doing. Only their own deletion takes their things off their devices too. */
  readonly ended: "deleted" | "expired" | "removed" | null;
  /** How many events have made them so. */
  readonly version: number;
}

export const NOBODY: Person = {
  holders: [],
  keys: [],
  devices: [],
  name: "",
  keepsData: true,
  pairing: null,
  recoveries: [],
  creatorKeys: [],
  leadsTo: null,
  ended: null,
  version: 0,
};

export type PersonEvent =
  | { readonly type: "device-set"; readonly device: Device }
  | { readonly type: "signed-out"; readonly tokenHash: string }
  | { readonly type: "adopted" | "merged"; readonly holders: readonly string[] }
  | {
      readonly type: "changed";
      readonly changes: Partial<Omit<Person, "holders" | "devices" | "version">>;
    };

export const personOrderSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("rename"), name: textUpTo(200) }),
  z.object({ type: z.literal("sign-out"), device: textUpTo(64) }),
  z.object({ type: z.literal("keep-data"), keepsData: z.boolean() }),
  z.object({ type: z.literal("delete") }),
]);
export type PersonOrder = z.infer<typeof personOrderSchema>;

export type PersonRefusal = Refusal<
  | "signed-out"
  | "person-expired"
  | "person-removed"
  | "wrong-code"
  | "too-many-devices"
  | "data-not-kept"
  | "data-full"
  | "not-saved"
  | "bad-request"
>;

export type Decided = PersonEvent[] | PersonRefusal;

export function changed(
  changes: Extract<PersonEvent, { type: "changed" }>["changes"],
): PersonEvent {
  return { type: "changed", changes };
}

/** How a page names a device. */
export function deviceId({ tokenHash }: Pick<Device, "tokenHash">): string {
  return tokenHash.slice(0, 16);
}

/** Why this token cannot act as the person, if it cannot. */
export function findAccessFault(
  { ended, devices }: Person,
  tokenHash: string,
): PersonRefusal | null {
  if (ended === "expired") return refuse("person-expired");
  if (ended === "removed") return refuse("person-removed");
  const isKnown = !ended && devices.some((device) => device.tokenHash === tokenHash);
  return isKnown ? null : refuse("signed-out");
}

export function begin(tokenHash: string, now: number): PersonEvent[] {
  return [
    { type: "merged", holders: [tokenHash] },
    { type: "device-set", device: { tokenHash, label: "", addedAt: now, seenAt: now } },
  ];
}

export function visit({ devices }: Person, device: Omit<Device, "addedAt">): PersonEvent[] {
  const known = devices.find(({ tokenHash }) => tokenHash === device.tokenHash);
  const isNoted = known?.label === device.label && device.seenAt - known.seenAt < VISIT_MS;
  return isNoted
    ? []
    : [{ type: "device-set", device: { addedAt: device.seenAt, ...known, ...device } }];
}

export function adopt(person: Person, hashes: readonly string[]): Decided {
  const holders = [...new Set(hashes)].filter((hash) => !person.holders.includes(hash));
  if (person.holders.length + holders.length > MAX_HOLDERS) return refuse("bad-request");
  return holders.length > 0 ? [{ type: "adopted", holders }] : [];
}

export function decideOrder(person: Person, order: PersonOrder, sender: string): Decided {
  switch (order.type) {
    case "rename": {
      const name = cleanText(order.name);
      return name === person.name || !person.keepsData ? [] : [changed({ name })];
    }
    case "sign-out": {
      const device = person.devices.find((each) => deviceId(each) === order.device);
      if (!device) return [];
      const { tokenHash } = device;
      // It must not come back by a code that it has made. One that leaves by itself means no harm.
      const pairing = person.pairing && { hash: person.pairing.hash, until: 0 };
      const recoveries =
        tokenHash === sender ? person.recoveries : recoveriesWithout(person, device);
      return [{ type: "signed-out", tokenHash }, changed({ pairing, recoveries })];
    }
    case "keep-data":
      return order.keepsData === person.keepsData ? [] : [changed({ keepsData: order.keepsData })];
    case "delete":
      return [changed({ ended: "deleted" })];
  }
}

/** The recovery codes that were made on the devices which stay when this one is thrown out. */
export function recoveriesWithout(
  { devices, recoveries }: Person,
  gone: Device,
): Person["recoveries"] {
  return recoveries.filter(
    ({ by }) => by !== gone.tokenHash && devices.some(({ tokenHash }) => tokenHash === by),
  );
}

export interface CodeUse {
  readonly hash: string;
  /** Of the device that gives the code. */
  readonly tokenHash: string;
  readonly now: number;
}

export function opensTo(person: Person, { hash, tokenHash, now }: CodeUse): boolean {
  const { pairing, recoveries, ended, leadsTo } = person;
  if (ended || leadsTo) return false;
  if (pairing?.hash !== hash) return recoveries.some((each) => each.hash === hash);
  return pairing.usedBy ? pairing.usedBy === tokenHash : now < pairing.until;
}

/** The newcomer's devices, places and recovery code all become the person's. */
export function admit(person: Person, newcomer: Person, use: CodeUse): Decided {
  if (!opensTo(person, use)) return refuse("wrong-code");
  const devices = newcomer.devices.filter(({ tokenHash }) => findAccessFault(person, tokenHash));
  const holders = newcomer.holders.filter((hash) => !person.holders.includes(hash));
  if (
    person.devices.length + devices.length > MAX_DEVICES ||
    person.holders.length + holders.length > MAX_HOLDERS
  )
    return refuse("too-many-devices");
  const { pairing } = person;
  const recoveries = [...person.recoveries, ...newcomer.recoveries];
  return [
    ...devices.map((device) => ({ type: "device-set", device }) as const),
    { type: "merged", holders },
    changed({
      keys: [...new Set([...person.keys, ...newcomer.keys])],
      creatorKeys: [...new Set([...person.creatorKeys, ...newcomer.creatorKeys])],
      recoveries: [...new Map(recoveries.map((each) => [each.hash, each])).values()],
      pairing: pairing?.hash === use.hash ? { ...pairing, usedBy: use.tokenHash } : pairing,
    }),
  ];
}

export function evolvePerson(before: Person, event: PersonEvent): Person {
  const person = { ...before, version: before.version + 1 };
  const without = (tokenHash: string): Device[] =>
    person.devices.filter((device) => device.tokenHash !== tokenHash);
  switch (event.type) {
    case "device-set":
      return { ...person, devices: [...without(event.device.tokenHash), event.device] };
    case "signed-out":
      return { ...person, devices: without(event.tokenHash) };
    case "adopted":
      return {
        ...person,
        holders: [...event.holders, ...person.holders],
        keys: [...person.keys, ...event.holders],
      };
    case "merged":
      return { ...person, holders: [...person.holders, ...event.holders] };
    case "changed":
      return { ...person, ...event.changes };
  }
}
