// Whose place a pupil's card becomes, among the people on this device.

import { isRefusal } from "../../../core/base/refusal.ts";
import type { PassPreview } from "../../../protocol/answers.ts";
import { apiAt } from "../../../protocol/client.ts";
import type { Answer } from "../../../protocol/failure.ts";
import { HERE } from "../../data/local.ts";
import type { PersonHere } from "../../data/person/device.ts";
import { isShared, peopleHere } from "../../data/person/device.ts";
import { actFor, isSameName } from "../../data/person/places.ts";
import { renewCookie } from "../../data/person/token.ts";
import { api } from "../../ui/remote/api.ts";

/** Without a person, the pupil is someone new here. */
export interface Owner {
  readonly person?: PersonHere;
  /** What has to be asked first: whether they are that person, or whether they may be at a teacher's device. */
  readonly question?: "namesake" | "teacher";
}

const firstOf = (name: string): string => name.split(" ")[0] ?? "";

async function teaches(): Promise<boolean> {
  const [classes, homework] = await Promise.all([api().classes.list(), api().homework.list()]);
  return (
    ("taught" in classes && classes.taught.length > 0) ||
    ("homework" in homework && homework.homework.length > 0)
  );
}

/** Two children of one name may share a tablet, so a name alone only ever leads to a question. */
export async function ownerOfCard(code: string, name: string): Promise<Owner> {
  const roles = await Promise.all(
    peopleHere().map(async (person) => {
      const seen = person.token
        ? await apiAt(location.origin, person.token).classes.previewPass({ code })
        : null;
      const role: PassPreview["asker"] = seen && !isRefusal(seen) ? seen.asker : "stranger";
      return { person, role };
    }),
  );
  const holder = roles.find(({ role }) => role === "holder");
  if (holder) return { person: holder.person };
  const free = roles.flatMap(({ person, role }) => (role === "stranger" ? person : []));
  const here = free.find(({ profile }) => profile === HERE);
  if (await teaches()) return { question: "teacher" };
  if (here && !here.name) return { person: here };
  const namesake =
    free.find((person) => isSameName(person.name, name)) ??
    (here && !isShared() && isSameName(firstOf(here.name), firstOf(name)) ? here : undefined);
  return { person: namesake, question: namesake && "namesake" };
}

/** Gives their profile. A new person is kept only if the card is taken. */
export async function giveCard(
  code: string,
  name: string,
  person?: PersonHere,
): Answer<{ profile: string }> {
  const taken = await actFor({ name, known: person, given: code }, ({ classes }) =>
    classes.usePass({ code, name: "" }),
  );
  if (isRefusal(taken)) return taken;
  await renewCookie();
  return { profile: taken.profile };
}
