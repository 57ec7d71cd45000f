import type { JSX } from "preact";
import type { ClassSummary } from "../../../core/class/view.ts";
import { classText } from "../../locales/class.ts";

export function ClassCard({
  code,
  name,
  closed,
  lesson,
  pupils,
  assignments,
}: ClassSummary): JSX.Element {
  const text = classText();
  const facts = [
    text.pupilCount(pupils),
    text.workCount(assignments),
    closed && text.closed,
    lesson && text.lessonIsOpen,
  ];
  return (
    <article class="card" aria-label={name}>
      <h2>
        <a href={`/c/${code}`} dir="auto">
          {name}
        </a>
      </h2>
      <p class="muted">{facts.filter(Boolean).join(" · ")}</p>
    </article>
  );
}
