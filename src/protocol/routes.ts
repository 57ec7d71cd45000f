import type * as z from "zod/mini";
import type { Markbook } from "../core/class/markbook.ts";
import { classOrderSchema } from "../core/class/orders.ts";
import type { ClassSummary, OwnClass, TeacherView } from "../core/class/view.ts";
import type { WordResult } from "../core/game/result.ts";
import type { Settings } from "../core/game/rules.ts";
import { arenaOrderSchema } from "../core/ladder/arena.ts";
import type { ArenaView } from "../core/ladder/arena-view.ts";
import type { LadderView } from "../core/ladder/view.ts";
import { leagueOrderSchema } from "../core/league/league.ts";
import type { LeagueView } from "../core/league/view.ts";
import { pupilCommandSchema, teacherOrderSchema } from "../core/modes/homework/commands.ts";
import { personOrderSchema } from "../core/person/person.ts";
import type { PersonView } from "../core/person/view.ts";
import type { Replay } from "../core/room/replay.ts";
import type { MatchReport } from "../core/room/report.ts";
import type { Pack } from "../core/words/pack.ts";
import type {
  Attendance,
  Crowd,
  DayPlace,
  HomeworkInvitation,
  HomeworkReport,
  HomeworkSummary,
  LeagueInvitation,
  Membership,
  PassPreview,
  PupilView,
  RoomInfo,
  ServerInfo,
  Sought,
} from "./answers.ts";
import type { Reservation } from "./messages.ts";
import {
  careerSchema,
  codeSchema,
  creatorKeySchema,
  dailyPlaySchema,
  dayQuery,
  keysSchema,
  knownQuery,
  ladderQuery,
  lessonOrderSchema,
  nameSchema,
  newArenaSchema,
  newClassSchema,
  newCodeSchema,
  newHomeworkSchema,
  newLeagueSchema,
  newLessonSchema,
  newRoomSchema,
  packSchema,
  passSchema,
  pickSchema,
  poolSchema,
  pupilQuery,
  replayQuery,
  reportQuery,
  seatSchema,
  seekSchema,
  tokensSchema,
} from "./schemas.ts";
import type { Pulled, Pushed } from "./sync.ts";
import { pullQuery, pushSchema } from "./sync.ts";

/** What something is to be stored for. As room runs out, they are refused in this order. */
export type Need = "new" | "change" | "move";

export interface Route<
  Path extends string = string,
  Input = unknown,
  Result = object,
  NeedsToken = boolean,
> {
  readonly method: "GET" | "POST" | "PUT";
  /** Under /api. Each ":name" is an argument of the client's call. */
  readonly path: Path;
  /** The query of a GET, and the body of any other. */
  readonly input?: z.ZodMiniType<Input>;
  /** Which limit its body has, if it may be a large one. */
  readonly upload?: "pack" | "homework" | "names" | "data";
  /** Without a token it is a bad request. */
  readonly needsToken?: NeedsToken;
  /** Without it, a GET stores nothing and any other a "change". */
  readonly stores?: Need | "nothing";
  /** The answer may take minutes. */
  readonly isSlow?: boolean;
  /** It is only there for its type. */
  readonly result?: Result;
}

/** Curried, so that the result's type is named while those of the path and the input are inferred. */
function giving<Result>(): <
  Path extends string,
  Input = undefined,
  NeedsToken extends boolean = false,
>(
  method: Route["method"],
  path: Path,
  more?: Omit<Route<Path, Input, Result, NeedsToken>, "method" | "path">,
) => Route<Path, Input, Result, NeedsToken> {
  return (method, path, more) => ({ method, path, ...more });
}

const needsToken = true as const;
const givingOk = giving<{ ok: true }>();
const givingCode = giving<{ code: string }>();
const givingPerson = giving<PersonView>();
const givingResults = giving<{ results: WordResult[] }>();

/**
 * All of the HTTP API. The client (`client.ts`) is made from this table, and the server must have
 * a handler of the right type for each row. A row whose answer changes its form gets a new path,
 * so that a page that was open during an upgrade does not misread it.
 */
export const ROUTES = {
  server: { info: giving<ServerInfo>()("GET", "server") },
  cookie: {
    read: giving<{ people: { token: string; name: string }[] }>()("GET", "cookie/:port"),
    /** The answer has those of the tokens that are no longer anyone's. */
    write: giving<{ signedOut: string[] }>()("PUT", "cookie/:port", {
      input: tokensSchema,
      stores: "nothing",
    }),
  },
  me: {
    /** Without room it is answered all the same, and not noted. */
    visit: givingPerson("POST", "me", { needsToken, stores: "nothing" }),
    giveCreatorKey: givingOk("POST", "me/creator-key", { input: creatorKeySchema, needsToken }),
    order: givingPerson("POST", "me/orders", { input: personOrderSchema, needsToken }),
    /** Keys, seats and pupils' tokens of earlier releases become the person's. */
    adopt: givingPerson("POST", "me/keys", { input: keysSchema, needsToken }),
    makeCode: givingCode("POST", "me/codes", { input: newCodeSchema, needsToken }),
    /** Whose code it is. A code is sent in the body, since a proxy logs the path. */
    preview: givingPerson("POST", "me/preview", { input: codeSchema, stores: "nothing" }),
    join: givingOk("POST", "me/join", { input: codeSchema, needsToken }),
    pull: giving<Pulled>()("GET", "me/data", { input: pullQuery, needsToken, isSlow: true }),
    /** What it stores counts as new, unless it deletes more than it adds. Only the handler can tell. */
    push: giving<Pushed>()("POST", "me/data", {
      input: pushSchema,
      stores: "nothing",
      upload: "data",
      needsToken,
    }),
  },
  rooms: {
    create: givingCode("POST", "rooms", { input: newRoomSchema, stores: "new", needsToken }),
    info: giving<RoomInfo>()("GET", "rooms/:code"),
    reserve: giving<Reservation>()("POST", "rooms/:code/seats", {
      input: seatSchema,
      stores: "move",
    }),
    /** A pack is too large for a socket message. Null removes it. */
    setPack: givingOk("PUT", "rooms/:code/pack", {
      input: packSchema,
      stores: "new",
      upload: "pack",
      needsToken,
    }),
    replay: giving<Replay>()("GET", "rooms/:code/matches/:match", { input: replayQuery }),
    report: giving<MatchReport>()("GET", "rooms/:code/matches/:match/marks", {
      input: reportQuery,
    }),
    results: givingResults("GET", "rooms/:code/matches/:match/marks/:seat", {
      input: reportQuery,
    }),
  },
  homework: {
    create: givingCode("POST", "homework", {
      input: newHomeworkSchema,
      stores: "new",
      upload: "homework",
      needsToken,
    }),
    list: giving<{ homework: HomeworkSummary[] }>()("GET", "homework"),
    invitation: giving<HomeworkInvitation>()("GET", "homework/:code"),
    join: giving<PupilView>()("POST", "homework/:code/pupils", { input: nameSchema, needsToken }),
    play: giving<PupilView>()("POST", "homework/:code/run", {
      input: pupilCommandSchema,
      stores: "move",
    }),
    order: givingOk("POST", "homework/:code/orders", {
      input: teacherOrderSchema,
      upload: "names",
    }),
    words: giving<{ pack: Pack; game: string; settings: Settings }>()(
      "GET",
      "homework/:code/words",
    ),
    /** The version that is `known` is not sent again. */
    report: giving<HomeworkReport | { unchanged: true }>()("GET", "homework/:code/marks", {
      input: knownQuery,
      isSlow: true,
    }),
    results: givingResults("GET", "homework/:code/marks/:pupil"),
  },
  classes: {
    create: givingCode("POST", "classes", {
      input: newClassSchema,
      stores: "new",
      upload: "names",
      needsToken,
    }),
    list: giving<{ taught: ClassSummary[] }>()("GET", "classes"),
    /** The classes in which the asker is a pupil, and whether they have lost their place in one. */
    attended: giving<{ attended: OwnClass[]; isShutOut: boolean }>()("GET", "classes/attended"),
    open: giving<TeacherView | OwnClass>()("GET", "classes/:code/view"),
    order: givingOk("POST", "classes/:code/orders", { input: classOrderSchema, upload: "names" }),
    /** With a pupil, it has their row and their words alone. */
    markbook: giving<Markbook>()("GET", "classes/:code/marks", { input: pupilQuery, isSlow: true }),
    previewPass: giving<PassPreview>()("POST", "classes/passes/preview", {
      input: codeSchema,
      stores: "nothing",
    }),
    usePass: givingCode("POST", "classes/passes", { input: passSchema, needsToken }),
  },
  /** A lesson is a room, and has that room's code. */
  lessons: {
    open: givingCode("POST", "lessons", {
      input: newLessonSchema,
      stores: "new",
      upload: "names",
      needsToken,
    }),
    attendance: giving<Attendance>()("GET", "lessons/:code"),
    order: givingOk("POST", "lessons/:code/orders", { input: lessonOrderSchema, isSlow: true }),
    pick: givingOk("POST", "lessons/:code/picks", { input: pickSchema, needsToken }),
  },
  leagues: {
    create: givingCode("POST", "leagues", { input: newLeagueSchema, stores: "new", needsToken }),
    list: giving<{ leagues: Membership[] }>()("GET", "leagues"),
    open: giving<LeagueView | LeagueInvitation>()("GET", "leagues/:code", { input: dayQuery }),
    /** Takes an invite code, and gives the league's own. */
    join: givingCode("POST", "leagues/:code/members", { input: nameSchema, needsToken }),
    /** The same result again is answered as the first was, with the place as it is now. */
    post: giving<DayPlace>()("POST", "leagues/:code/results", {
      input: dailyPlaySchema,
      stores: "move",
    }),
    order: givingOk("POST", "leagues/:code/orders", { input: leagueOrderSchema }),
  },
  ladder: {
    open: giving<LadderView>()("GET", "ladder", { input: ladderQuery }),
    enrol: givingOk("POST", "ladder/me", { input: careerSchema, needsToken }),
    crowd: giving<Crowd>()("GET", "ladder/queue", { input: poolSchema }),
    /** The answer comes with a match, or after a second. Only those who keep asking are in the queue. */
    seek: giving<Sought>()("POST", "ladder/queue", {
      input: seekSchema,
      stores: "new",
      needsToken,
    }),
    /** From every queue, an arena's too. */
    withdraw: givingOk("POST", "ladder/queue/exit", { needsToken, stores: "nothing" }),
  },
  arenas: {
    create: givingCode("POST", "arenas", { input: newArenaSchema, stores: "new", needsToken }),
    open: giving<ArenaView>()("GET", "arenas/:code"),
    join: givingOk("POST", "arenas/:code/players", { input: nameSchema, needsToken }),
    seek: giving<Sought>()("POST", "arenas/:code/queue", { needsToken }),
    order: givingOk("POST", "arenas/:code/orders", { input: arenaOrderSchema }),
  },
};

export type Routes = typeof ROUTES;
