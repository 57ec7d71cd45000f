import type { WordResult } from "../core/engine/game.ts";
import type { Settings } from "../core/engine/rules.ts";
import type { AttemptView, PupilCommand } from "../core/homework/attempt.ts";
import type { Due, TeacherCommand } from "../core/homework/homework.ts";
import type { Assignment } from "../core/homework/task.ts";
import type { Report } from "../core/report/report.ts";
import type { MatchReport } from "../core/room/report.ts";
import type { Pack } from "../core/words/pack.ts";
import type { Answer } from "./api.ts";
import { callApi, LONG_MS } from "./api.ts";

export interface NewHomework extends Assignment {
  readonly game: string;
  readonly due: Due;
  readonly names: readonly string[];
}

/** What anyone who has the code may know. */
export interface HomeworkInfo {
  readonly title: string;
  readonly game: string;
  readonly words: number;
  readonly countdownMs: number | null;
  readonly due: Due;
  readonly closed: boolean;
}

export interface Invitation extends HomeworkInfo {
  /** The names on the class list that nobody has picked. */
  readonly names: readonly string[];
}

export interface PupilView extends HomeworkInfo, AttemptView {
  readonly pupil: number;
  readonly name: string;
  readonly language: string;
  readonly late: boolean;
}

/** A line of the teacher's list. */
export interface HomeworkSummary extends HomeworkInfo {
  readonly code: string;
  readonly createdAt: number;
  readonly pupils: number;
  readonly done: number;
}

export interface HomeworkReport extends Report {
  readonly summary: HomeworkSummary;
  readonly settings: Settings;
  /** By pupil id: the attempt that a reset would wipe. */
  readonly attempts: readonly number[];
  /** It differs whenever the report does. */
  readonly version: string;
}

export type TeacherOrder =
  | Exclude<TeacherCommand, { type: "new-device" }>
  | { readonly type: "new-device"; readonly pupil: number; readonly token: string };

export interface HomeworkApi {
  create(homework: NewHomework): Answer<{ code: string }>;
  list(): Answer<{ homework: HomeworkSummary[] }>;
  invitation(code: string): Answer<Invitation>;
  join(code: string, name: string): Answer<PupilView>;
  play(code: string, command: PupilCommand | { type: "open" }): Answer<PupilView>;
  order(code: string, order: TeacherOrder): Answer<{ ok: true }>;
  words(code: string): Answer<{ pack: Pack; game: string; settings: Settings }>;
  /** If nothing has changed, the report that is `known` is given back without being sent again. */
  report(code: string, known?: HomeworkReport): Answer<HomeworkReport>;
  boards(code: string, pupil: number): Answer<{ boards: WordResult[] }>;
  /** With `show`, a host who played also gets the words that they missed. */
  matchReport(code: string, match: number, show: boolean): Answer<MatchReport>;
  matchBoards(
    code: string,
    match: number,
    seat: number,
    show: boolean,
  ): Answer<{ boards: WordResult[] }>;
}

/** `token` is a teacher's key, a pupil's own token, or for a match the host's. */
export function homeworkApi(origin: string, token?: string): HomeworkApi {
  const get = <Result>(route: string): Answer<Result> => callApi(origin, route, { token });
  const post = <Result>(route: string, body: object): Answer<Result> =>
    callApi(origin, route, { method: "POST", token, body });
  return {
    create: (body) =>
      callApi(origin, "homework", { method: "POST", token, body, timeoutMs: LONG_MS }),
    list: () => get("homework"),
    invitation: (code) => get(`homework/${code}`),
    join: (code, name) => post(`homework/${code}/pupils`, { name }),
    play: (code, command) => post(`homework/${code}/moves`, command),
    order: (code, order) => post(`homework/${code}/orders`, order),
    words: (code) => get(`homework/${code}/words`),
    async report(code, known) {
      const route = `homework/${code}/report?known=${known?.version ?? ""}`;
      const answer = await callApi<HomeworkReport>(origin, route, { token, timeoutMs: LONG_MS });
      return known && "unchanged" in answer ? known : answer;
    },
    boards: (code, pupil) => get(`homework/${code}/report/${pupil}`),
    matchReport: (code, match, show) => get(`rooms/${code}/matches/${match}/report?show=${show}`),
    matchBoards: (code, match, seat, show) =>
      get(`rooms/${code}/matches/${match}/report/${seat}?show=${show}`),
  };
}
