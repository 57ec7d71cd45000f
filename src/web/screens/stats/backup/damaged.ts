import { finishedGames } from "../../../kit/records/games.ts";
import { DAMAGED } from "../../../storage/envelope.ts";
import { localKeys, readRaw, removeLocal, writeRaw } from "../../../storage/local.ts";
import { packs } from "../../../storage/packs.ts";
import { fingerprint } from "../../../storage/seal.ts";

const SHELVES = [finishedGames, packs];

/** The records that could not be read, as text. A damaged seat may still hold its token. */
export async function damagedRecords(): Promise<string[]> {
  const keys = localKeys(DAMAGED).filter((key) => !key.startsWith(`${DAMAGED}seat:`));
  const shelved = await Promise.all(SHELVES.map((shelf) => shelf.damaged()));
  const texts = [
    ...keys.map(readRaw),
    ...shelved.flat().map(([, record]) => JSON.stringify(record)),
  ];
  return texts.flatMap((text) => text || []);
}

export function setAside(text: string): void {
  writeRaw(`${DAMAGED}imported:${fingerprint(text)}`, text);
}

export async function deleteDamaged(): Promise<void> {
  for (const key of localKeys(DAMAGED)) removeLocal(key);
  for (const shelf of SHELVES) {
    for (const [id] of await shelf.damaged()) await shelf.remove(id);
  }
}
