import type { ComponentChildren, JSX } from "preact";
import type { CodeKind } from "../../../core/room/code.ts";
import { lobbyText } from "../../locales/room.ts";
import { CopyField } from "../CopyField.tsx";
import { QrCode } from "../QrCode.tsx";
import { CodeTiles } from "./CodeTiles.tsx";
import { useSite } from "./use-site.ts";
import "./invite.css";

export function LocalOnlyWarning(): JSX.Element {
  return (
    <p class="local-only">
      {lobbyText().localOnly} <code>npm run lan</code>
      <code>doedle --host 0.0.0.0</code>
    </p>
  );
}

interface InvitationProps {
  kind: CodeKind;
  code: string;
  title: string;
  codeLabel: string;
  linkLabel: string;
  testId?: string;
  /** Stands below the code. */
  children?: ComponentChildren;
}

/** Three ways in: a code, a QR code and a link. */
export function Invitation({ kind, code, children, ...props }: InvitationProps): JSX.Element {
  const { origin, localOnly } = useSite();
  const link = `${origin}/${kind}/${code}`;
  return (
    <div class="invite" data-testid={props.testId} data-value={link}>
      <div class="invite-code">
        <h2>{props.title}</h2>
        <CodeTiles code={code} label={props.codeLabel} />
        {children}
      </div>
      <QrCode link={link} />
      <CopyField label={props.linkLabel} value={link} />
      {localOnly && <LocalOnlyWarning />}
    </div>
  );
}
