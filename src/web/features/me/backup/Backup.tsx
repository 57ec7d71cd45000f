import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { localDate } from "../../../../core/base/dates.ts";
import { sum } from "../../../../core/base/sums.ts";
import type { CollectionName } from "../../../data/collections.ts";
import { storageProblem } from "../../../data/problem.ts";
import { formatNumber } from "../../../locales/format.ts";
import { backupText } from "../../../locales/results.ts";
import { Button } from "../../../ui/Button.tsx";
import { DialogButton } from "../../../ui/Dialog.tsx";
import { download } from "../../../ui/download.ts";
import { useLoaded } from "../../../ui/use-loaded.ts";
import { damagedRecords, deleteDamaged } from "./damaged.ts";
import { type FileProblem, MAX_IMPORT_MEGABYTES, readExport, writeExport } from "./file.ts";
import type { ImportReport } from "./transfer.ts";
import { collect, importData } from "./transfer.ts";
import "./backup.css";

type Status =
  | "working"
  | { readonly exported: string }
  | { readonly problem: FileProblem | "unread" }
  | ImportReport;

function Report({ intakes, unreadable }: ImportReport): JSX.Element {
  const text = backupText();
  const labels: Partial<Record<CollectionName, string>> = text.counts;
  const added = [...intakes].flatMap(([name, { added }]) =>
    labels[name] ? [[labels[name], added] as const] : [],
  );
  // A setting that stays as it is here is nothing to report.
  const records = [...intakes].flatMap(([name, intake]) =>
    name === "games" || name === "packs" ? intake : [],
  );
  const counts = [
    ...added,
    [text.counts.copies, sum(records.map(({ copies }) => copies))],
    [text.counts.known, sum(records.map(({ known }) => known))],
    [text.counts.unreadable, unreadable],
  ] as const;
  const saved = [...intakes.values()].every((intake) => intake.saved);
  return (
    <>
      <h3>{text.imported}</h3>
      {added.every(([, count]) => count === 0) && <p>{text.nothingNew}</p>}
      {counts.map(
        ([label, count]) =>
          count > 0 && <p key={label}>{`${label}:\u00A0${formatNumber(count)}`}</p>,
      )}
      {unreadable > 0 && <p class="error">{text.keepFile}</p>}
      {!saved && <p class="error">{text.notSaved}</p>}
    </>
  );
}

function StatusLines({ status }: { status: Status }): JSX.Element {
  const text = backupText();
  if (status === "working") return <p>{text.working}</p>;
  if ("exported" in status) return <p>{text.exported(status.exported)}</p>;
  if ("problem" in status) return <p class="error">{text.problems[status.problem]}</p>;
  return <Report {...status} />;
}

function Damaged({ reading }: { reading: number }): JSX.Element | null {
  const text = backupText();
  const [deletions, setDeletions] = useState(0);
  const records = useLoaded(`${reading}:${deletions}`, damagedRecords);
  if (records.state !== "ready" || records.value.length === 0) return null;
  const remove = async (): Promise<void> => {
    await deleteDamaged();
    if (storageProblem.value === "damaged") storageProblem.value = null;
    setDeletions(deletions + 1);
  };
  return (
    <div>
      <p>{text.damaged(records.value.length)}</p>
      <DialogButton class="link" label={text.deleteDamaged}>
        <p>{text.deleteWarning}</p>
        <Button label={text.delete} look="primary" onClick={remove} />
      </DialogButton>
    </div>
  );
}

/** Export and import of all that this browser holds. */
export function Backup({
  games,
  onImport,
}: {
  games?: number;
  onImport?: () => void;
}): JSX.Element {
  const text = backupText();
  const chooser = useRef<HTMLInputElement>(null);
  const [status, setStatus] = useState<Status | null>(null);
  const [reading, setReading] = useState(0);

  // An import fills the page above, which pushes its report out of sight.
  const report = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (status) report.current?.scrollIntoView({ block: "nearest" });
  }, [status, games]);

  const run = async (work: () => Promise<Status>): Promise<void> => {
    setStatus("working");
    setStatus(await work());
    setReading((count) => count + 1);
  };
  const exportAll = async (): Promise<Status> => {
    const exported = `doedle-data-${localDate(Date.now())}.json`;
    download(exported, writeExport(await collect()), "application/json");
    return { exported };
  };
  const importFile = async (file: File): Promise<Status> => {
    const read = await readExport(file).catch(() => "unread" as const);
    if (typeof read === "string") return { problem: read };
    const report = await importData(read);
    onImport?.();
    return report;
  };
  const onChoose = (input: HTMLInputElement): void => {
    const file = input.files?.[0];
    // Otherwise choosing the same file again would do nothing.
    input.value = "";
    if (file) void run(() => importFile(file));
  };

  return (
    <section class="backup card stack" aria-label={text.title}>
      <h2>{text.title}</h2>
      <p>
        {text.intro} {text.limit(MAX_IMPORT_MEGABYTES)}
      </p>
      <div class="actions">
        <Button label={text.export} onClick={() => run(exportAll)} />
        <Button label={text.import} onClick={() => chooser.current?.click()} />
        <input
          ref={chooser}
          type="file"
          accept=".json"
          hidden
          onChange={(event) => onChoose(event.currentTarget)}
        />
      </div>
      <Damaged reading={reading} />
      <div ref={report} class="backup-status" role="status">
        {status && <StatusLines status={status} />}
      </div>
    </section>
  );
}
