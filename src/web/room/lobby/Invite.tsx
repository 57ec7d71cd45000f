import type { JSX } from "preact";
import { lobbyText } from "../../i18n/lobby.ts";
import { CopyField } from "../../ui/CopyField.tsx";
import { useSite } from "../../ui/use-site.ts";
import { CodeTiles } from "../CodeTiles.tsx";
import { isHost, type RoomProps } from "../live-room.ts";
import { QrCode } from "./QrCode.tsx";
import "./invite.css";

export function LocalOnlyWarning(): JSX.Element {
  return (
    <p class="local-only">
      {lobbyText().localOnly} <code>npm start -- --host 0.0.0.0</code>
      <code>npx doedle --host 0.0.0.0</code>
    </p>
  );
}

export function Invite(props: RoomProps): JSX.Element {
  const text = lobbyText();
  const { code } = props.room;
  const { origin, localOnly } = useSite();
  const link = `${origin}/r/${code}`;
  return (
    <div class="invite">
      <div class="invite-code">
        <h2>{props.view.locked ? text.locked : text.invite}</h2>
        <CodeTiles code={code} />
        {isHost(props) && (
          <a class="link" href={`/r/${code}/screen`} target="_blank" rel="noopener">
            {text.bigScreen}
          </a>
        )}
      </div>
      <QrCode link={link} />
      <CopyField label={text.link} value={link} />
      {localOnly && <LocalOnlyWarning />}
    </div>
  );
}
