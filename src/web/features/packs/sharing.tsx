import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { Pack } from "../../../core/words/pack.ts";
import { MAX_FILE_BYTES } from "../../../packs/limits.ts";
import { packsText } from "../../locales/packs.ts";
import { Link } from "../../ui/Button.tsx";
import { CopyField } from "../../ui/CopyField.tsx";
import { Pending } from "../../ui/Notice.tsx";
import { useSite } from "../../ui/remote/use-site.ts";
import { useJob } from "./use-job.ts";
import type { Download } from "./worker.ts";

export function ShareLink({ pack }: { pack: Pack }): JSX.Element {
  const text = packsText();
  const { origin, localOnly } = useSite();
  const link = useJob("encodeLink", pack);
  if (link.state !== "ready") return <Pending state={link.state} />;
  if ("failed" in link.value) {
    return (
      <>
        <p class="pack-warning">{text.linkTooLong}</p>
        <ExportFiles pack={pack} />
      </>
    );
  }
  return (
    <>
      <p>{text.linkNote}</p>
      <CopyField label={text.link} value={`${origin}/packs#${link.value.fragment}`} />
      {localOnly && <p class="pack-warning">{text.localLink}</p>}
    </>
  );
}

export function ExportFiles({ pack }: { pack: Pack }): JSX.Element {
  const text = packsText();
  const files = useJob("write", pack, navigator.language);
  if (files.state !== "ready") return <Pending state={files.state} />;
  const { json, csv } = files.value;
  const note = json.extension === "zip" ? text.zipNote : text.jsonNote;
  return (
    <>
      <FileLink {...json} name={pack.name} label={text.download("JSON")} note={note} />
      <FileLink {...csv} name={pack.name} label={text.download("CSV")} note={text.csvNote} />
    </>
  );
}

function FileLink(props: Download & { name: string; label: string; note: string }): JSX.Element {
  const { blob } = props;
  const address = useMemo(() => URL.createObjectURL(blob), [blob]);
  useEffect(() => () => URL.revokeObjectURL(address), [address]);
  return (
    <div class="pack-file">
      <Link label={props.label} href={address} download={`${props.name}.${props.extension}`} />
      <p class="muted pack-note">{props.note}</p>
      {blob.size > MAX_FILE_BYTES && <p class="pack-warning">{packsText().beyondLimit}</p>}
    </div>
  );
}
