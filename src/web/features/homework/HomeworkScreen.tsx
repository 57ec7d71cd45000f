import type { JSX } from "preact";
import { useLocation } from "preact-iso/router";
import { isRefusal } from "../../../core/base/refusal.ts";
import type { HomeworkSummary } from "../../../protocol/answers.ts";
import type { Failure } from "../../../protocol/failure.ts";
import { loadPart } from "../../data/pack-play.ts";
import { rulesOfPack } from "../../data/pack-rules.ts";
import { begunHomework } from "../../data/pupils.ts";
import { webGame } from "../../games/list.ts";
import { formatDate } from "../../locales/dates.ts";
import { homeText } from "../../locales/home.ts";
import { privacyText, pupilText, teacherText } from "../../locales/homework.ts";
import { Link } from "../../ui/Button.tsx";
import { byName } from "../../ui/by-name.ts";
import { Pending } from "../../ui/Notice.tsx";
import { NoPackWords } from "../../ui/page/notices.tsx";
import { Page } from "../../ui/page/Page.tsx";
import { api } from "../../ui/remote/api.ts";
import { ClassCard } from "../../ui/remote/ClassCard.tsx";
import { loadOpenClasses } from "../../ui/remote/open-classes.ts";
import { Unavailable } from "../../ui/remote/Unavailable.tsx";
import { useFresh } from "../../ui/use-fresh.ts";
import { useLoaded } from "../../ui/use-loaded.ts";
import { RecoveryOffer } from "../me/index.ts";
import { AssignForm, type Template } from "./AssignForm.tsx";

/** The teacher's list. `?pack=ID`, `?copy=CODE` and `?new` set homework, and `?for=CODE` chooses a class. */
export function HomeworkScreen(): JSX.Element {
  const { query, url } = useLocation();
  const sets = query.pack || query.copy || "new" in query;
  return (
    <Page
      title={sets ? teacherText().assignTitle : teacherText().title}
      class="narrow"
      back={query.for ? `/c/${query.for}` : sets ? (query.pack ? "/packs" : "/h") : "/"}
    >
      {sets ? <Assign key={url} packId={query.pack} copy={query.copy} /> : <HomeworkList />}
    </Page>
  );
}

function Assign({ packId, copy }: { packId?: string; copy?: string }): JSX.Element {
  const loaded = useLoaded("", async (): Promise<Template | Failure> => {
    if (copy) return api().homework.words(copy);
    return packId ? { pack: await loadPart(packId), settings: rulesOfPack(packId) } : {};
  });
  const taught = useLoaded("", loadOpenClasses);
  if (loaded.state !== "ready") return <Pending state={loaded.state} />;
  if (taught.state !== "ready") return <Pending state={taught.state} />;
  const template = loaded.value;
  if (isRefusal(template))
    return <Unavailable title={pupilText().unavailable} failure={template as Failure} />;
  return packId && !template.pack ? (
    <NoPackWords />
  ) : (
    <AssignForm {...template} taught={taught.value} />
  );
}

async function loadAll(): Promise<HomeworkSummary[] | Failure> {
  const list = await api().homework.list();
  return isRefusal(list) ? list : list.homework;
}

function HomeworkList(): JSX.Element {
  const text = teacherText();
  const [loaded] = useFresh(() => Promise.all([loadAll(), loadOpenClasses()]));
  if (loaded.state !== "ready") return <Pending state={loaded.state} />;
  const [all, taught] = loaded.value;
  if (!Array.isArray(all)) return <Unavailable title={pupilText().unavailable} failure={all} />;
  return (
    <div class="stack">
      <Begun />
      <section class="card stack">
        {all.length + taught.length === 0 && <p>{text.intro}</p>}
        <div class="actions">
          <Link label={text.assignPack} look="primary" href="/packs" />
          <Link label={text.assignBuiltIn} href="/h?new" />
        </div>
        {taught.length === 0 && (
          <p class="muted">
            {text.classesNote} <a href="/c">{homeText().classes}</a>
          </p>
        )}
      </section>
      {byName(taught).map((each) => (
        <ClassCard key={each.code} {...each} />
      ))}
      {all.map(({ code, title, game, due, closed, done, pupils }) => (
        <article key={code} class="card" aria-label={title}>
          <h2>
            <a href={`/h/${code}/report`} dir="auto">
              {title}
            </a>
          </h2>
          <p class="display">{text.done(done, pupils)}</p>
          <p class="muted">
            {[
              code,
              webGame(game).name(),
              closed ? text.closed : pupilText().due(formatDate(due.date, "full")),
            ].join(" · ")}
          </p>
        </article>
      ))}
      {all.length > 0 && <RecoveryOffer />}
      <Link label={privacyText().title} look="link" href="/privacy" />
    </div>
  );
}

/** For a pupil, who comes here from the home page as a teacher does. */
function Begun(): JSX.Element | null {
  const begun = begunHomework();
  if (begun.length === 0) return null;
  return (
    <section class="card stack">
      <h2>{pupilText().begun}</h2>
      {begun.map(({ code, title, isOpen }) => (
        <a key={code} class={isOpen ? "button primary" : "button"} href={`/h/${code}`}>
          <bdi>{title}</bdi>
        </a>
      ))}
    </section>
  );
}
