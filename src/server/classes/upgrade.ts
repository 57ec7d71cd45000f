import { seededRandom } from "../../core/base/random.ts";
import { isRefusal, refuse } from "../../core/base/refusal.ts";
import type { Stored } from "../../core/base/stored.ts";
import { changed, pupilChanged, type SchoolClass } from "../../core/class/class.ts";
import type { Decided } from "../../core/class/orders.ts";
import { claimFreeCode } from "../free-code.ts";
import type { HomeworkStreams, Opened } from "../homework/streams.ts";
import { SetupError } from "../setup-error.ts";
import type { Store } from "../store/store.ts";
import { eraseFrom } from "../streams/erase.ts";
import { withNewPasses } from "./passes.ts";

const DONE = ["upgrades", "class-lists"] as const;

/** Each pupil keeps their id, and with it their attempt, and their device if they have picked their name. */
async function makeClassOf(streams: HomeworkStreams, homework: Opened): Promise<boolean> {
  const { classes } = streams;
  const { code: madeFrom, task, pupils } = homework;
  const teachers = [{ holder: task.teacherHash, name: "" }];
  const make = (group: SchoolClass, cards: readonly string[]): Decided => {
    if (group.version > 0) return group.madeFrom === madeFrom ? [] : refuse("code-taken");
    return [
      changed({ name: task.title || madeFrom, teachers, madeFrom, usedAt: classes.now() }),
      ...pupils.map(({ id, name, holders, removed }) =>
        pupilChanged(id, removed ? { removed } : { name, holders, card: cards[id] }),
      ),
      { type: "work-added", code: madeFrom },
    ];
  };
  const claim = (code: string): Promise<object> =>
    withNewPasses(classes, { class: code, kind: "card", count: pupils.length }, (cards) =>
      classes.submit(code, (group) => make(group, cards)),
    );
  // Another process, or a second try, draws the same code and so finds the same class.
  const made = await claimFreeCode("c", claim, seededRandom(madeFrom + task.teacherHash));
  if (isRefusal(made)) return false;
  for (const holder of [task.teacherHash, ...pupils.flatMap(({ holders }) => holders)])
    if (!(await classes.listFor(holder, made.code))) return false;
  return !isRefusal(await streams.submit(madeFrom, { type: "class-set", class: made.code }));
}

/** The class has them now, and must be able to delete one. The list goes last, since it shows that this is yet to be done. */
function eraseNames(store: Store, key: string): Promise<void> {
  return eraseFrom<Stored>(store, key, ({ names: _, ...event }) =>
    event.changes?.name ? { ...event, changes: { ...event.changes, name: "" } } : event,
  );
}

/** Homework of version 2 that has a class list becomes a class. It runs once, before the server listens. */
export async function upgradeClassLists(streams: HomeworkStreams): Promise<void> {
  const { store } = streams.services;
  if (await store.getRecord(...DONE)) return;
  for (const key of await store.inventory.keys({ prefix: "h" })) {
    const [first] = await store.read(key, 0, 0);
    if (!(first?.events[0] as Stored | undefined)?.names?.length) continue;
    const homework = await streams.open(key.slice(2));
    if (isRefusal(homework) || homework.deleted) continue;
    if (!homework.class && !(await makeClassOf(streams, homework)))
      throw new SetupError(
        "Cannot turn the class lists into classes, since the database does not save. Start again.",
      );
    await eraseNames(store, key);
  }
  await store.putRecords(DONE[0], [[DONE[1], {}]]);
}
