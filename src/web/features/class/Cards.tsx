import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ListedPupil } from "../../../core/class/view.ts";
import { cardText } from "../../locales/class.ts";
import { reportText } from "../../locales/homework.ts";
import { Button } from "../../ui/Button.tsx";
import { byName } from "../../ui/by-name.ts";
import { Select } from "../../ui/fields.tsx";
import { QrCode } from "../../ui/QrCode.tsx";
import { LocalOnlyWarning } from "../../ui/remote/Invitation.tsx";
import { useSite } from "../../ui/remote/use-site.ts";
import type { ClassProps } from "./orders.ts";
import "./cards.css";

const CARDS_TO_A_PAGE = 8;
/** Beyond this, a name is set smaller, so that it fits whole. */
const LONG_NAME = 24;

function PupilCard({
  pupil: { name, card },
  className,
  origin,
}: {
  pupil: ListedPupil;
  className: string;
  origin: string;
}): JSX.Element {
  const text = cardText();
  return (
    <li class="pupil-card" data-testid="pupil-card" data-value={card}>
      <h3 dir="auto" class={name.length > LONG_NAME ? "long" : undefined}>
        {name}
      </h3>
      <QrCode link={`${origin}/c#code=${card}`} />
      <div>
        <small>{text.howTo(new URL(origin).host)}</small>
        <p class="pupil-code" translate={false}>
          {card?.replace(/.{3}(?!$)/g, "$& ")}
        </p>
        <small dir="auto" class="pupil-class">
          {className}
        </small>
      </div>
    </li>
  );
}

export function Cards({ view }: ClassProps): JSX.Element {
  const text = cardText();
  const { origin, localOnly } = useSite();
  const [which, choose] = useState<"all" | "unused" | number>("all");
  const all = byName(view.pupils.filter(({ card }) => card));
  const shown = all.filter(
    ({ id, hasUsedCard }) =>
      which === "all" || which === id || (which === "unused" && !hasUsedCard),
  );
  const pages = Array.from({ length: Math.ceil(shown.length / CARDS_TO_A_PAGE) }, (_, page) =>
    shown.slice(page * CARDS_TO_A_PAGE, (page + 1) * CARDS_TO_A_PAGE),
  );
  return (
    <div class="stack pupil-cards">
      <section class="card stack not-printed">
        <h2>{text.title}</h2>
        <p>{text.note}</p>
        {localOnly && <LocalOnlyWarning />}
        <Select<typeof which>
          label={text.which}
          value={which}
          options={[
            ["all", text.all],
            ["unused", text.unused],
            ...all.map(({ id, name }) => [id, name] as const),
          ]}
          onChange={choose}
        />
        <Button label={reportText().print} look="primary" onClick={() => print()} />
      </section>
      {pages.map((page) => (
        <ul key={page[0]?.id} class="card-page">
          {page.map((pupil) => (
            <PupilCard key={pupil.id} pupil={pupil} className={view.name} origin={origin} />
          ))}
        </ul>
      ))}
    </div>
  );
}
