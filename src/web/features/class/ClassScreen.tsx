import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useRoute } from "preact-iso/router";
import type { TeacherView } from "../../../core/class/view.ts";
import { parseCode } from "../../../core/room/code.ts";
import { classText } from "../../locales/class.ts";
import { homeText } from "../../locales/home.ts";
import { Button } from "../../ui/Button.tsx";
import { Page } from "../../ui/page/Page.tsx";
import { api } from "../../ui/remote/api.ts";
import { CardBox } from "../../ui/remote/CardBox.tsx";
import { Problem } from "../../ui/remote/Problem.tsx";
import { usePolled } from "../../ui/remote/requests.tsx";
import { Unavailable } from "../../ui/remote/Unavailable.tsx";
import { RecoveryOffer } from "../me/index.ts";
import { Cards } from "./Cards.tsx";
import { ManageClass } from "./ManageClass.tsx";
import { MarkbookView } from "./MarkbookView.tsx";
import type { ClassProps } from "./orders.ts";
import { OwnClassPage } from "./PupilHome.tsx";
import { Pupils } from "./Pupils.tsx";
import { SetWork } from "./SetWork.tsx";
import "./class.css";

const PARTS = { markbook: MarkbookView, pupils: Pupils, cards: Cards, manage: ManageClass };
type Part = keyof typeof PARTS;
const POLL_MS = 10_000;

export function ClassScreen(): JSX.Element {
  const code = parseCode(useRoute().params.code ?? "", "c") ?? "-";
  return <Visit key={code} code={code} />;
}

function Visit({ code }: { code: string }): JSX.Element {
  const { value, failure, refresh } = usePolled(code, () => api().classes.open(code), POLL_MS);
  if (!value)
    return (
      <Page title={homeText().classes} class="narrow" back="/c">
        <div class="stack">
          <Unavailable title={classText().unavailable} failure={failure} />
          {failure?.refused === "not-in-class" && <CardBox returnTo={`/c/${code}`} />}
          {/* A card's code that lacks a character looks like a class's. */}
          {failure?.refused === "no-such-class" && <CardBox />}
        </div>
      </Page>
    );
  if ("you" in value)
    return (
      <Page title={value.name} class="narrow">
        <OwnClassPage own={value} />
      </Page>
    );
  return (
    <Page title={value.name} class="report class-page" back="/c">
      <Problem failure={failure} />
      <Taught view={value} onChange={refresh} />
    </Page>
  );
}

function isNew({ pupils }: TeacherView): boolean {
  return !pupils.some(({ hasUsedCard }) => hasUsedCard);
}

function Taught(props: ClassProps): JSX.Element {
  const text = classText();
  const { view } = props;
  const [part, show] = useState<Part>("markbook");
  const Shown = PARTS[part];
  return (
    <div class="stack">
      <div class="stack not-printed">
        {view.closed ? <p class="card">{text.closedNote}</p> : <SetWork view={view} />}
        <nav class="class-parts" aria-label={view.name}>
          {(Object.keys(PARTS) as Part[]).map((each) => (
            <Button
              key={each}
              label={text.parts[each]}
              aria-pressed={each === part}
              onClick={() => show(each)}
            />
          ))}
        </nav>
        {part === "markbook" && !view.closed && isNew(view) && <p class="card">{text.firstStep}</p>}
      </div>
      <Shown {...props} />
      <div class="not-printed">
        <RecoveryOffer />
      </div>
    </div>
  );
}
