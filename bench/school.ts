/** What a heavy day of a class stores, scaled to a school, against an address's daily share. */

import { randomBytes } from "node:crypto";
import { apiAt } from "../src/protocol/client.ts";
import { DAILY_SHARE } from "../src/server/limits.ts";
import { Sandbox } from "../test/support/processes.ts";
import { dueIn, makeClass } from "../test/support/school.ts";
import { takeSeat } from "../test/support/seat.ts";
import { itemOf, pushNext } from "../test/support/sync.ts";
import { until } from "../test/support/until.ts";
import { wrongWord } from "../test/support/wrong-words.ts";

const [CLASS, SCHOOL] = [30, 1000];
const DAY = { homeworks: 2, words: 20, guesses: 60, games: 10, gameBytes: 3000 };

const sandbox = new Sandbox();
try {
  const data = sandbox.newFolder();
  const { origin } = await sandbox.serve(["--data", data]);
  const used = () =>
    JSON.parse(sandbox.run(["admin", "status", "--json", "--data", data]).stdout).bytes;
  const before = used();
  const group = await makeClass(
    origin,
    Array.from({ length: CLASS }, (_, at) => `Pupil ${at}`),
  );

  const entries = Array.from({ length: DAY.words }, (_, at) => ({
    text: wrongWord(at),
    hint: `The meaning of number ${at}`,
  }));
  for (let count = 0; count < DAY.homeworks; count++) {
    const code = await group.set({ pack: { language: "en", entries }, due: dueIn(1) });
    await Promise.all(
      group.pupils.map(async ({ homework }) => {
        let view = await homework.play(code, { type: "open" });
        while (view.run) {
          const [{ number: wordNumber, prompt }] = view.run.boards;
          const { text } = entries.find(({ hint }) => hint === prompt.hint);
          await homework.play(code, {
            type: "move",
            id: `move-${wordNumber}`,
            wordNumber,
            move: { type: "answer", text },
          });
          view = await homework.play(code, { type: "next", wordNumber });
        }
      }),
    );
  }

  const { teacher } = group;
  const { code } = await teacher.lessons.open({
    name: "Teacher",
    language: "en",
    classes: [group.code],
    date: "2027-01-08",
  });
  const [host, ...players] = await Promise.all(
    [teacher, ...group.pupils].map(({ token }) => takeSeat(origin, code, { token, name: "-" })),
  );
  await host.send({ type: "configure", settings: { format: "sprint" } });
  await host.send({ type: "start" });
  for (let at = 0; at < DAY.guesses; at++) {
    // One after another, so that no two guesses share a commit.
    for (const player of players) {
      await until(() => player.canGuess);
      const failure = await player.guess(wrongWord(at));
      if (failure) throw new Error(failure.refused);
    }
  }
  for (const player of [host, ...players]) player.connection.close();

  for (const { token } of group.pupils)
    for (let at = 0; at < DAY.games; at++)
      await pushNext(apiAt(origin, token).me, [
        itemOf(`games:${at}`, randomBytes(DAY.gameBytes / 2).toString("hex")),
      ]);

  const each = (used() - before) / CLASS;
  console.log(
    `A pupil: ${Math.round(each / 1000)} kB. A school of ${SCHOOL}: ${Math.round((each * SCHOOL) / 1e6)} MB, of a share of ${DAILY_SHARE.address / 1e6} MB.`,
  );
} finally {
  await sandbox.remove();
}
