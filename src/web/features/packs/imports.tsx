import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { MAX_FILE_BYTES, MEGABYTE } from "../../../packs/limits.ts";
import type { Reading, ReadOptions } from "../../../packs/types.ts";
import { packsText, previewText } from "../../locales/packs.ts";
import { commonText } from "../../locales/play.ts";
import { Link } from "../../ui/Button.tsx";
import { Notice, Pending } from "../../ui/Notice.tsx";
import { Page } from "../../ui/page/Page.tsx";
import { draft } from "./drafts.ts";
import { PASTED } from "./NewPack.tsx";
import { Preview } from "./Preview.tsx";
import type { PendingList } from "./pending.ts";
import type { PackFailure } from "./problems.ts";
import { describeFailure } from "./problems.ts";
import { ReadQuestions } from "./ReadQuestions.tsx";
import { ReadSettings } from "./ReadSettings.tsx";
import { useJob } from "./use-job.ts";

interface ListProps {
  pending: PendingList;
  onChange: (pending: PendingList) => void;
  onDone: () => void;
}

export function ListImport(props: ListProps): JSX.Element {
  const { list, fileName } = props.pending;
  const size = typeof list === "string" ? list.length : (list?.byteLength ?? 0);
  return (
    <ImportPage title={fileName || packsText().preview}>
      {size > MAX_FILE_BYTES ? (
        <Refused failure={{ failed: "too-large", megabytes: MAX_FILE_BYTES / MEGABYTE }} />
      ) : (
        <ListReading {...props} />
      )}
    </ImportPage>
  );
}

function ListReading({ pending, onChange, onDone }: ListProps): JSX.Element {
  const { list, fileName, options } = pending;
  const setOptions = (options: ReadOptions): void => onChange({ ...pending, options });
  const [, setPasted] = draft<string>(PASTED);
  const job = useJob("read", list, options);
  const result = job.value;
  const failure = result && "failed" in result ? result : null;
  // The last good reading stays, so that a setting which failed can be changed back.
  const last = useRef<Reading | null>(null);
  if (result && !("failed" in result)) last.current = result;
  const reading = last.current;
  if (!reading) {
    if (failure) return <Refused failure={failure} />;
    return <Pending state={job.state === "failed" ? "failed" : "loading"} />;
  }

  const { title = fileName.replace(/\.\w+$/, ""), language, entries } = reading;
  const waiting = { loading: commonText().loading, failed: commonText().loadAdvice };
  return (
    <Preview
      pack={{ name: title, language, entries }}
      skipped={reading.skipped}
      name={pending.name}
      onName={(name) => onChange({ ...pending, name })}
      corrections={pending.corrections}
      onCorrect={(corrections) => onChange({ ...pending, corrections })}
      questions={<ReadQuestions reading={reading} options={options} onChange={setOptions} />}
      stale={
        job.state === "ready"
          ? failure
            ? describeFailure(failure)
            : undefined
          : waiting[job.state]
      }
      onDone={(saved) => {
        if (saved && typeof list === "string") setPasted();
        onDone();
      }}
    >
      <ReadSettings reading={reading} options={options} onChange={setOptions} />
    </Preview>
  );
}

export function LinkImport(props: { fragment: string; onDone: () => void }): JSX.Element {
  const job = useJob("decodeLink", props.fragment);
  return (
    <ImportPage title={previewText().shared}>
      {job.state !== "ready" ? (
        <Pending state={job.state} />
      ) : "failed" in job.value ? (
        <Refused failure={job.value} />
      ) : (
        <Preview pack={job.value} onDone={props.onDone} />
      )}
    </ImportPage>
  );
}

function ImportPage(props: { title: string; children: ComponentChildren }): JSX.Element {
  return <Page {...props} class="packs" back="/packs" />;
}

function Refused({ failure }: { failure: PackFailure }): JSX.Element {
  return (
    <Notice title={previewText().refused} advice={describeFailure(failure)}>
      <Link label={packsText().back} look="primary" href="/packs" />
    </Notice>
  );
}
