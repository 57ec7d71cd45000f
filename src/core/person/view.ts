import type { Person } from "./person.ts";
import { deviceId, recoveriesWithout } from "./person.ts";

export interface DeviceView {
  readonly id: string;
  readonly label: string;
  readonly addedAt: number;
  readonly seenAt: number;
  readonly isThis: boolean;
  /** Signing it out from another device ends a recovery code too. */
  readonly endsRecovery: boolean;
}

/** What a person's own devices know of them, and so does one that has given a valid code. */
export interface PersonView {
  readonly name: string;
  readonly keepsData: boolean;
  readonly hasRecovery: boolean;
  readonly hasOldKeys: boolean;
  /** The one that was seen last is first. */
  readonly devices: readonly DeviceView[];
}

export function viewPerson(person: Person, tokenHash: string | null): PersonView {
  const { name, keepsData, recoveries } = person;
  const devices = person.devices.toReversed().map((device) => ({
    id: deviceId(device),
    label: device.label,
    addedAt: device.addedAt,
    seenAt: device.seenAt,
    isThis: device.tokenHash === tokenHash,
    endsRecovery: recoveriesWithout(person, device).length < recoveries.length,
  }));
  return {
    name,
    keepsData,
    hasRecovery: recoveries.length > 0,
    hasOldKeys: person.keys.length > 0,
    devices,
  };
}
