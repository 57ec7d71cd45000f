import { randomBytes } from "node:crypto";
import { isRefusal, refuse } from "../../core/base/refusal.ts";
import { BOT_DEVIATION, BOT_RATINGS, nearestBot } from "../../core/ladder/bots.ts";
import { asDuellist, haveMetEnough } from "../../core/ladder/career.ts";
import type { WordLanguage } from "../../core/languages/language.ts";
import { openDuel, type Rival } from "../../core/room/duel/decide.ts";
import type { Duellist, Edition, Pairing } from "../../core/room/duel/state.ts";
import type { Answer } from "../../protocol/failure.ts";
import { listsOf } from "../lexicons.ts";
import { storeNewRoom } from "../rooms/life.ts";
import { secureRandom } from "../secrets.ts";
import type { Services } from "../services.ts";

export interface Player {
  /** The person. */
  readonly id: string;
  /** The hash under which their rating is kept. */
  readonly holder: string;
  /** In an arena: the hash under which they have joined it. */
  readonly entrant?: string;
}

export interface Venue {
  readonly language: WordLanguage;
  readonly arena: Edition | null;
}

/**
 * Stores the room of a rated match. Someone alone gets the bot of the nearest strength. The room comes
 * first and the players' rows after it, so no row lacks its room. A room without rows is never named to anyone.
 */
export async function arrangeDuel(
  services: Services,
  { language, arena }: Venue,
  players: readonly Player[],
  now: number,
): Answer<{ code: string }> {
  const { store, games } = services;
  const stored = await store.ratings.of(
    players.map(({ holder }) => holder),
    language,
  );
  const people = players.flatMap(({ id, holder }) => {
    const career = stored.find((each) => each.holder === holder)?.career;
    return career ? { id, holder, career } : [];
  });
  const [first, second] = people;
  if (!first || people.length < players.length) return refuse("no-such-player");

  const rivals: Rival[] = people.map(({ id, career }) => ({ name: career.name, tokenHash: id }));
  const bot = nearestBot(first.career.rating);
  const other: Duellist = second
    ? asDuellist(second.holder, second.career)
    : { holder: null, rating: BOT_RATINGS[bot], deviation: BOT_DEVIATION, provisional: false };
  const pairing: Pairing = {
    id: randomBytes(9).toString("base64url"),
    sides: [asDuellist(first.holder, first.career), other],
    counts: !second || !haveMetEnough(first.career, second.holder, now),
    arena: arena && { ...arena, entrants: players.map(({ entrant = "" }) => entrant) },
  };
  const context = { now: 0, random: secureRandom, games, lists: await listsOf(language), pack: {} };
  const events = openDuel(pairing, language, second ? rivals : [...rivals, { bot }], context);
  const made = await storeNewRoom(services, events);
  if (isRefusal(made)) return made;
  const place = { room: made.code, language, arena: arena?.code ?? "", since: now };
  return store.duellists
    .hold(
      players.map(({ id, holder, entrant = holder }) => ({
        person: id,
        holder: entrant,
        ...place,
      })),
    )
    .then(
      () => made,
      () => refuse("not-saved"),
    );
}
