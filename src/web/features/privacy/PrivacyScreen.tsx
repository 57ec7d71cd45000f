import type { JSX } from "preact";
import { CLASS_DAYS } from "../../../core/class/limits.ts";
import { PERSON_DAYS } from "../../../core/person/person.ts";
import { homeText } from "../../locales/home.ts";
import { privacyText } from "../../locales/homework.ts";
import { Section } from "../../ui/fields.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { Page } from "../../ui/page/Page.tsx";
import { Version } from "../../ui/page/Version.tsx";
import { useServer } from "../../ui/remote/use-server.ts";

/** A bare e-mail or web address is a link. */
function Contact({ text }: { text: string }): JSX.Element {
  const isMail = /^[\w.+-]+@[\w.-]+$/.test(text);
  const href = isMail ? `mailto:${text}` : /^https?:\/\/\S+$/.test(text) && text;
  return <p dir="auto">{href ? <a href={href}>{text}</a> : text}</p>;
}

export function PrivacyScreen(): JSX.Element {
  const text = privacyText();
  const { info, isAbsent } = useServer();
  const days = info?.keepDays;
  if (isAbsent)
    return (
      <Page title={text.title} class="narrow">
        <Notice title={text.title} advice={text.noServer} />
      </Page>
    );
  return (
    <Page title={text.title} class="narrow">
      <div class="card stack">
        <h2>{text.heading}</h2>
        {info?.contact && (
          <Section title={text.operator}>
            <Contact text={info.contact} />
          </Section>
        )}
        <Section title={text.what}>
          <p>{text.person}</p>
          <p>{text.stored}</p>
          <p>{text.notStored}</p>
        </Section>
        <Section title={text.who}>
          <p>{text.ownReaders}</p>
          <p>{text.readers}</p>
        </Section>
        {days && (
          <Section title={text.howLong}>
            <p>{text.personKept(PERSON_DAYS)}</p>
            <p>{text.kept(days.homework, days.rooms)}</p>
            <p>{text.unjoined}</p>
          </Section>
        )}
        <Section title={text.howToRemove}>
          <p>
            <a href="/me">{text.ownRemoval}</a>
          </p>
          <p>{text.removal}</p>
        </Section>
        <Section title={homeText().classes}>
          <p>{text.classStored}</p>
          <p>{text.classReaders}</p>
          <p>{text.classKept(CLASS_DAYS)}</p>
        </Section>
        <Section title={homeText().leagues}>
          <p>{text.leagues}</p>
        </Section>
        <Section title={homeText().ladder}>
          <p>{text.rated}</p>
        </Section>
        <Version />
      </div>
    </Page>
  );
}
