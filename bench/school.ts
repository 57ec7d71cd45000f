/** What a heavy day of a class stores, scaled to a school, against an address's daily share. */

import { randomBytes } from "node:crypto";
import type { TeacherView } from "../src/core/class/view.ts";
import { apiAt } from "../src/protocol/client.ts";
import { DAILY_SHARE } from "../src/server/limits.ts";
import { Sandbox } from "../test/support/processes.ts";
import { takeSeat } from "../test/support/seat.ts";
import { itemOf, pushNext } from "../test/support/sync.ts";
import { newToken } from "../test/support/tokens.ts";
import { until } from "../test/support/until.ts";
import { wrongWord } from "../test/support/wrong-words.ts";
import { must } from "./must.ts";

const [CLASS, SCHOOL] = [30, 1000];
const DAY = { homeworks: 2, words: 20, guesses: 60, games: 10, gameBytes: 3000 };

const sandbox = new Sandbox();
try {
  const data = sandbox.newFolder();
  const { origin } = await sandbox.serve(["--data", data]);
  const used = () =>
    JSON.parse(sandbox.run(["admin", "status", "--json", "--data", data]).stdout).bytes;
  const before = used();
  const someone = (token = newToken()) => ({ token, ...apiAt(origin, token) });
  const teacher = someone();
  const names = Array.from({ length: CLASS }, (_, at) => `Pupil ${at}`);
  const group = must(await teacher.classes.create({ name: "3B", pupils: names, teacher: "" }));
  const classes = [group.code];
  const pupils = await Promise.all(
    (must(await teacher.classes.open(group.code)) as TeacherView).pupils.map(async ({ card }) => {
      const pupil = someone();
      must(await pupil.classes.usePass({ code: card ?? "", name: "" }));
      return pupil;
    }),
  );

  const entries = Array.from({ length: DAY.words }, (_, at) => ({
    text: `${wrongWord(at)}`,
    hint: `The meaning of number ${at}`,
  }));
  const due = { date: "2027-01-08", at: Date.now() };
  const task = {
    title: "Week",
    game: "spell",
    settings: { study: false },
    pack: { language: "en", entries },
    due,
    classes,
  };
  for (let count = 0; count < DAY.homeworks; count++) {
    const { code } = must(await teacher.homework.create(task));
    await Promise.all(
      pupils.map(async ({ homework }) => {
        let view = must(await homework.play(code, { type: "open" }));
        while (view.run) {
          const { number: wordNumber, prompt } = view.run.boards[0] as unknown as {
            number: number;
            prompt: { hint: string };
          };
          const move = {
            type: "answer",
            text: entries.find(({ hint }) => hint === prompt.hint)?.text,
          };
          must(
            await homework.play(code, { type: "move", id: `move-${wordNumber}`, wordNumber, move }),
          );
          view = must(await homework.play(code, { type: "next", wordNumber }));
        }
      }),
    );
  }

  const { code } = must(
    await teacher.lessons.open({ name: "Teacher", language: "en", classes, date: due.date }),
  );
  const enter = ({ token }: { token: string }) => takeSeat(origin, code, { token, name: "-" });
  const [host, players] = [await enter(teacher), await Promise.all(pupils.map(enter))];
  await host.send({ type: "configure", settings: { format: "sprint" } });
  await host.send({ type: "start" });
  for (let at = 0; at < DAY.guesses; at++) {
    // One after another, so that no two guesses share a commit.
    for (const player of players) {
      await until(() => player.canGuess);
      must((await player.guess(`${wrongWord(at)}`)) ?? {});
    }
  }
  for (const player of [host, ...players]) player.connection.close();

  for (const { me } of pupils)
    for (let at = 0; at < DAY.games; at++)
      must(
        await pushNext(me, [itemOf(`games:${at}`, randomBytes(DAY.gameBytes / 2).toString("hex"))]),
      );

  const each = (used() - before) / CLASS;
  console.log(
    `A pupil: ${Math.round(each / 1000)} kB. A school of ${SCHOOL}: ${Math.round((each * SCHOOL) / 1e6)} MB, of a share of ${DAILY_SHARE.address / 1e6} MB.`,
  );
} finally {
  await sandbox.remove();
}
