import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useRoute } from "preact-iso/router";
import { parseCode } from "../../../core/room/code.ts";
import { homeworkApi } from "../../../protocol/homework.ts";
import { Page } from "../../kit/page/Page.tsx";
import { usePolled } from "../../kit/remote/requests.tsx";
import { Unavailable } from "../../kit/room/Unavailable.tsx";
import { Problem } from "../../kit/room/use-commands.tsx";
import { reportText } from "../../locales/homework.ts";
import { lobbyText, matchText, replayText } from "../../locales/room.ts";
import { optionsText } from "../../locales/settings.ts";
import { lastToken } from "../../storage/seats.ts";
import { ReportView } from "./ReportView.tsx";

export function MatchReportScreen(): JSX.Element {
  const text = reportText();
  const { params } = useRoute();
  const [code, match] = [parseCode(params.code ?? "") ?? "-", Number(params.match)];
  const [show, setShow] = useState(false);
  const api = homeworkApi(location.origin, lastToken(code));
  const { value, failure } = usePolled(`${code}/${match}/${show}`, () =>
    api.matchReport(code, match, show),
  );
  const name = `${lobbyText().room(code)}, ${matchText().matchNumber(match)}`;
  return (
    <Page title={`${text.title}: ${name}`} class="report" back={`/r/${code}`}>
      {value ? (
        <ReportView
          report={value}
          who={{ one: matchText().player, all: replayText().boards }}
          name={name}
          fileName={`doedle-${code}-${match}-report.csv`}
          loadBoards={(seat) => api.matchBoards(code, match, seat, show)}
        >
          <Problem failure={failure} />
          {value.words.some(({ hidden }) => hidden) && (
            <section class="card stack not-printed">
              <p>{text.youPlayed}</p>
              {!value.running && (
                <button type="button" class="button" onClick={() => setShow(true)}>
                  {optionsText().showMissed}
                </button>
              )}
            </section>
          )}
        </ReportView>
      ) : (
        <Unavailable title={text.none} failure={failure} />
      )}
    </Page>
  );
}
