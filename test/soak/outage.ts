import { deepStrictEqual } from "node:assert";
import { setTimeout } from "node:timers/promises";
import { isRefusal } from "../../src/core/base/refusal.ts";
import type { Match } from "../../src/core/match/match.ts";
import { GRACE_MS } from "../../src/core/room/limits.ts";
import { batcher } from "../../src/server/store/batcher.ts";
import { storedRoom } from "../support/history.ts";
import { Relay } from "../support/relay.ts";
import { createRoom } from "../support/requests.ts";
import { takeSeat } from "../support/seat.ts";
import { newToken } from "../support/tokens.ts";
import { until } from "../support/until.ts";
import { wrongWord } from "../support/wrong-words.ts";
import type { Site } from "./site.ts";

const OUTAGE_MS = GRACE_MS + 5000;
const STAGGER_MS = 1000;
const PLAYERS = 3;
let serial = 0;

/** A room that is brought to one stage of a match. Each of its seats has a network of its own. */
class Party {
  readonly players = [];
  code = "";

  constructor(readonly readMatch: (code: string) => Promise<Match>) {}

  async start(networks: readonly Relay[], game: string, settings: object) {
    for (const [seat, { url }] of networks.entries()) {
      const identity = { name: `Seat ${seat}`, token: newToken() };
      this.code ||= await until(async () => {
        const created = await createRoom(url, identity, "en");
        return !isRefusal(created) && created.code;
      });
      this.players.push(await takeSeat(url, this.code, identity));
    }
    await this.order({ type: "configure", game, settings });
    await this.order({ type: "start" });
  }

  async order(command) {
    deepStrictEqual(await this.players[0].send(command), null);
  }

  /** It waits out a count-in, and for the seat's turn. */
  async move(seat: number, move: object) {
    const player = this.players[seat];
    await until(async () => {
      const { wordNumber, play } = player.room.match ?? {};
      const failure = await player.connection.send({
        type: "move",
        id: `outage-${++serial}`,
        match: 1,
        wordNumber: player.seat.board?.number ?? wordNumber ?? 0,
        move: { ...move, step: play?.turn?.step },
      });
      if (failure) await setTimeout(200);
      return !failure;
    });
  }

  async answer(seat: number, right: boolean) {
    const { words, phrases } = await this.readMatch(this.code);
    await this.move(
      seat,
      words
        ? { type: "guess", guess: right ? words.at(-1).word : wrongWord(serial) }
        : { type: "solve", text: right ? phrases.at(-1).text : "wrong" },
    );
  }

  /** Everyone moves and nobody scores, so all go to sudden death, where seat 0 is first. */
  async tie() {
    for (const seat of this.players.keys()) await this.answer(seat, false);
    await this.order({ type: "end-match" });
    await this.answer(0, true);
  }

  async position() {
    const { stage, round, suddenDeathWords, words, phrases } = await this.readMatch(this.code);
    return { stage, round: round?.number, suddenDeathWords, drawn: (words ?? phrases).length };
  }
}

const oneIsDone = (party: Party) => party.answer(0, true);
const tie = (party: Party) => party.tie();
const order = (type: string) => (party: Party) => party.order({ type });

/** Each has its game and settings, the way to the stage, and what the host does to go on from it. */
const STAGES = {
  "Classic's count-in": ["doedle", {}, () => {}],
  "a Classic word": ["doedle", {}, oneIsDone],
  "the wait for Next": ["doedle", { waitForHost: true }, order("end-word"), order("next")],
  "a pause": ["doedle", {}, order("pause"), order("resume")],
  "Classic's sudden death": ["doedle", {}, tie],
  "a Sprint": ["doedle", { format: "sprint", words: 1 }, oneIsDone],
  "Sprint's sudden death": ["doedle", { format: "sprint" }, tie],
  Turns: ["wheel", { turnMs: 120_000 }, (party: Party) => party.answer(0, false)],
  "the toss-up of Turns": ["wheel", {}, tie],
  "All at once": ["wheel", { format: "all" }, oneIsDone],
  "the toss-up of All at once": ["wheel", { format: "all" }, tie],
};

/**
 * Takes every phone of a room in each stage offline, one after another and for longer than the time
 * of grace. Seat 0, which is done, goes last and is back first. It throws unless each room is where
 * it was, and plays on.
 */
export async function sufferOutage(site: Site): Promise<void> {
  const networks = await Promise.all(
    Array.from({ length: PLAYERS }, () => Relay.to(site.server.origin)),
  );
  // Looking into SQLite takes a backup, so the rooms that ask together share one.
  const readMatch = batcher(Infinity, async (codes: string[]) => {
    const store = await site.openStore();
    const rooms = await Promise.all(codes.map((code) => storedRoom(store, code)));
    await store.close();
    return (code: string) => rooms[codes.indexOf(code)].match;
  });
  const stages = Object.entries(STAGES).map(([name, [game, settings, reach, goOn]]) => ({
    name,
    goOn,
    party: new Party(readMatch),
    async open() {
      await this.party.start(networks, game, settings);
      await reach(this.party);
      // On a slow machine the word's own time could run out. A wait for Next has none, and refuses.
      await this.party.players[0].connection.send({ type: "add-time", ms: 600_000 });
      this.before = await this.party.position();
    },
  }));
  try {
    const [countIn, ...others] = stages;
    await Promise.all(others.map((stage) => stage.open()));
    await countIn.open();
    for (const network of networks.toReversed()) {
      network.down = true;
      network.cut();
      await setTimeout(STAGGER_MS);
    }
    await setTimeout(OUTAGE_MS - STAGGER_MS);
    for (const [seat, network] of networks.entries()) {
      network.down = false;
      await until(() => stages.every(({ party }) => party.players[seat].link === "online"));
    }
    await Promise.all(
      stages.map(async ({ name, party, before, goOn }) => {
        deepStrictEqual({ name, ...(await party.position()) }, { name, ...before });
        await goOn?.(party);
        await party.answer(1, true);
      }),
    );
  } finally {
    for (const { party } of stages) for (const { connection } of party.players) connection.close();
    for (const network of networks) network.close();
  }
}
