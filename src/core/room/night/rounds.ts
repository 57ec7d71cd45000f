import { gameOf } from "../../game/game.ts";
import { defaultsOf } from "../../game/rules.ts";
import type { MatchForms } from "../../match/form.ts";
import type { Side } from "../../match/match.ts";
import { canTakePart } from "../companions.ts";
import { MAX_NIGHT_PLAYERS, MIN_PLAYERS } from "../limits.ts";
import type { Member, Room, RoomFact } from "../state.ts";
import { hasGoneForGood, isPresent, roomLanguage } from "../state.ts";
import { withTeams } from "../teams.ts";
import { BREAK, FINALS, PLAY_OFFS, ROTATION, ROUNDS, type RoundId } from "./programme.ts";
import type { Night } from "./state.ts";
import { withoutKicked } from "./table.ts";

type MatchStarted = Extract<RoomFact, { type: "match-started" }>;

/** Half a usual round, so that a night ends as often before its time as after it. */
const OVERRUN_MS = 75_000;

export function sideOf({ team, seat }: Member): Side {
  return team ?? seat;
}

/** Its players stay in it while their connection is down, so that they can come back into any round. */
export function lineUp({ members }: Room, { seats }: Night): Member[] {
  const willing = members.filter((member) => member.playing && !hasGoneForGood(member));
  const late = willing.filter((member) => !seats.includes(member.seat) && isPresent(member));
  return [...willing.filter(({ seat }) => seats.includes(seat)), ...late].slice(
    0,
    MAX_NIGHT_PLAYERS,
  );
}

/** Those in first place, once someone has scored. */
function leadersOf(room: Room, { table }: Night): Side[] {
  const leaders = withoutKicked(room, table).filter(
    ({ place, points }) => place === 1 && points > 0,
  );
  return leaders.map(({ side }) => side);
}

/** The round as a match that began now. Null if those who are there cannot play it. */
export function matchOf(
  games: MatchForms,
  room: Room,
  night: Night,
  id: RoundId,
): MatchStarted | null {
  const plan = ROUNDS[id];
  const game = gameOf(games, plan.game);
  const isPlayOff = PLAY_OFFS.includes(id);
  const leaders = leadersOf(room, night);
  const all = lineUp(room, night).filter(
    (member) => !isPlayOff || leaders.includes(sideOf(member)),
  );
  const countSides = (members: readonly Member[]): number => new Set(members.map(sideOf)).size;
  const settings = {
    ...defaultsOf(game.rules),
    ...plan.settings,
    language: roomLanguage(room),
    lastCall: true,
    // Places may be shared in a round. Only the title is played off.
    suddenDeath: isPlayOff ? "podium" : "none",
  };
  const rules = withTeams(game.resolve(settings, { sides: countSides(all), packSize: null }), room);
  const players = all.filter((member) => canTakePart(member, game, rules));
  const people = players.filter(({ bot }) => !bot);
  // Nobody may lose for want of a device. In a round, it is enough that the owner of theirs plays.
  const playsAlong = ({ keeper }: Member): boolean =>
    !isPlayOff && !room.teams[0] && players.some(({ seat }) => seat === keeper);
  const leavesOut = countSides([...players, ...all.filter(playsAlong)]) < countSides(all);
  const isReplaced = plan.settings.format && Reflect.get(rules, "format") !== plan.settings.format;
  if (countSides(players) < MIN_PLAYERS || people.length < (plan.authors ?? 0)) return null;
  if (leavesOut || isReplaced) return null;
  return {
    type: "match-started",
    game: game.id,
    rules: isPlayOff ? { ...rules, playOff: true } : rules,
    seats: players.map(({ seat }) => seat),
  };
}

/** The next in the rotation that still leaves time for the final. Null once the night has run its course. */
export function nextRound(games: MatchForms, room: Room, night: Night): RoundId | null {
  const { rounds, minutes, usedMs } = night;
  const canPlay = (id: RoundId): boolean => matchOf(games, room, night, id) !== null;
  const has = (ids: readonly RoundId[]): boolean => rounds.some((id) => ids.includes(id));
  if (has(PLAY_OFFS)) return null;
  if (has(FINALS)) return PLAY_OFFS.find(canPlay) ?? null;
  const final = FINALS.find(canPlay);
  if (!final) return null;

  const people = lineUp(room, night).filter(({ bot, keeper }) => !bot && keeper === undefined);
  const lengthOf = (id: RoundId): number =>
    BREAK.lingerMs + BREAK.tableMs + BREAK.introMs + 1000 * ROUNDS[id].seconds(people.length);
  const fits = (id: RoundId): boolean =>
    usedMs + lengthOf(id) + lengthOf(final) <= minutes * 60_000 + OVERRUN_MS;
  const from = ROTATION.indexOf(rounds.at(-1) as RoundId) + 1;
  const inLine = [...ROTATION.slice(from), ...ROTATION.slice(0, from)];
  const isDue = (id: RoundId): boolean => !(ROUNDS[id].authors && rounds.includes(id));
  return inLine.find((id) => isDue(id) && fits(id) && canPlay(id)) ?? final;
}
